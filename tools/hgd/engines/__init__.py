"""Games that run, and their bots. They know nothing of records, files or terminals."""
