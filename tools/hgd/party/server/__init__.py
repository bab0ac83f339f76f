"""The party on a network: listening, guarding, and sharing its database and archive."""
