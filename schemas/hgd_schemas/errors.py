"""The one exception that is shown to people."""


class BadInput(ValueError):
    """Something that a person can put right. The message says how."""
