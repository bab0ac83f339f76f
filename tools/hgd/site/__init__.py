from pathlib import Path

THEME = Path(__file__).with_name("theme")
