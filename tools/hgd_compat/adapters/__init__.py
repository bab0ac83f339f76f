"""Released functions and classes that are now thin covers over others."""
