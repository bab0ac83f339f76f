"""The least that Word would open."""

import io
import zipfile

from PIL import Image

_OFFICE = "http://schemas.openxmlformats.org"
_NAMESPACES = (
    f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" '
    f'xmlns:r="{_OFFICE}/officeDocument/2006/relationships"'
)
# List 1 starts at 2, with letters under it. List 2 is the same list, set to 12.
_NUMBERING = f"""<w:numbering {_NAMESPACES}><w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="2"/><w:numFmt w:val="decimal"/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="12"/></w:lvlOverride></w:num></w:numbering>"""
PICTURE = '<w:p><w:r><w:pict><v:shape><v:imagedata r:id="map"/></v:shape></w:pict></w:r></w:p>'


def paragraph(text, style="Normal", look=""):
    run = f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run}</w:p>'


def item(text, list_id, depth=0):
    numbering = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return paragraph(text).replace("</w:pPr>", f"{numbering}</w:pPr>")


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(*blocks, picture="map.png", header=""):
    Image.new("RGB", (8, 8), "teal").save(png := io.BytesIO(), "png")
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as file:
        body = f"<w:document {_NAMESPACES}><w:body>{''.join(blocks)}</w:body></w:document>"
        file.writestr("word/document.xml", body)
        file.writestr("word/header1.xml", f"<w:hdr {_NAMESPACES}>{paragraph(header)}</w:hdr>")
        file.writestr("word/numbering.xml", _NUMBERING)
        file.writestr(f"word/{picture}", png.getvalue())
        file.writestr(
            "word/_rels/document.xml.rels",
            f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">'
            f'<Relationship Id="map" Type="image" Target="{picture}"/></Relationships>',
        )
    return packed.getvalue()
