"""The least that Word would open."""

import io
import zipfile

from PIL import Image

_OFFICE = "http://schemas.openxmlformats.org"
_NAMESPACES = (
    f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" '
    f'xmlns:r="{_OFFICE}/officeDocument/2006/relationships"'
)
PICTURE = '<w:p><w:r><w:pict><v:shape><v:imagedata r:id="map"/></v:shape></w:pict></w:r></w:p>'


def paragraph(text, style="Normal", look=""):
    run = f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run}</w:p>'


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(*blocks, picture="map.png"):
    Image.new("RGB", (8, 8), "teal").save(png := io.BytesIO(), "png")
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as file:
        body = f"<w:document {_NAMESPACES}><w:body>{''.join(blocks)}</w:body></w:document>"
        file.writestr("word/document.xml", body)
        file.writestr(f"word/{picture}", png.getvalue())
        file.writestr(
            "word/_rels/document.xml.rels",
            f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">'
            f'<Relationship Id="map" Type="image" Target="{picture}"/></Relationships>',
        )
    return packed.getvalue()
