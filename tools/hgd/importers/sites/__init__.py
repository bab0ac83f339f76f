"""What Jekyll and Hugo would publish from a folder, and at which addresses. Neither is run."""
