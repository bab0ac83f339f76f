// Each character on a page of its own, for glyphs.py to read back.
#import "style.typ": serif
#set text(font: serif)
#for char in json("data.json").characters { page(width: 2cm, height: 2cm, margin: 0pt, char) }
