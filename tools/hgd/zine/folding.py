"""Pages in the order for printing on both sides and folding down the middle."""

import io

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject


def length(pdf: bytes) -> int:
    return len(PdfReader(io.BytesIO(pdf)).pages)


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, counted from 0: the outer sheet first."""
    pairs = ((side, pages - 1 - side) for side in range(pages // 2))
    return [(early, late) if early % 2 else (late, early) for early, late in pairs]


def folded(pdf: bytes) -> bytes:
    """Two pages to a side. Their number must be a multiple of four."""
    reader, writer = PdfReader(io.BytesIO(pdf)), PdfWriter()
    width, height = reader.pages[0].mediabox.width, reader.pages[0].mediabox.height
    for pair in sides(len(reader.pages)):
        side = writer.add_blank_page(2 * width, height)
        for position, number in enumerate(pair):
            page = reader.pages[number]
            page.pop("/Annots", None)  # links would lead to pages that are gone
            side.merge_translated_page(page, position * width, 0)
        side.compress_content_streams()
    writer.add_metadata(reader.metadata or {})
    writer.create_viewer_preferences()[NameObject("/Duplex")] = NameObject("/DuplexFlipShortEdge")
    writer.write(made := io.BytesIO())
    return made.getvalue()
