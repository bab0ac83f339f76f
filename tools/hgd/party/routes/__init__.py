"""The pages and forms of the party, with a blueprint in each module."""
