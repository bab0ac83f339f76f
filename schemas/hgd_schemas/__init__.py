"""The archive's record formats, and the readings of what people type. No I/O."""
