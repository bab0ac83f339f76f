"""Other people's blogs. A reader makes items of one, and the intake makes records of those."""
