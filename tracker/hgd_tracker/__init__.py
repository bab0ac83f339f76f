"""Who designed or played what each hour, and what it scores."""
