"""What an event's pages show: the invitation before it, and the story after."""
