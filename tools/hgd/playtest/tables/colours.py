"""A table has its own felt, so these are the same by day and by night."""

FELT, SHADE, CHALK, IVORY, INK = "#1c5750", "#14423d", "#d5e8e2", "#fffdf7", "#1d262e"
GOLD, RED, BLUE, WOOD = "#f5b83d", "#b92d1d", "#2a63b5", "#d9ae72"
