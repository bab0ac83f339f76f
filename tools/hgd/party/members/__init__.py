"""Who is at the party, and how they join."""
