"""Pull requests, and what they say to whoever reviews them."""
