"""Whether a picture's file holds anything but the picture. One that does not can stay as it is."""

import re
from collections.abc import Iterator

from PIL import Image

_PNG_DRAWING = b"IHDR PLTE tRNS iCCP IDAT acTL fcTL fdAT IEND".split()
_WEBP_DRAWING = b"VP8 ,VP8L,VP8X,ALPH,ANIM,ANMF,ICCP".split(b",")
_JPEG_DRAWING = re.compile(rb"(?s)JFIF\0.{9}|ICC_PROFILE\0.*")
# After the first scan, these markers begin a comment, more metadata or a second picture.
_JPEG_EXTRAS = re.compile(rb"\xff[\xd8\xd9\xe0-\xef\xfe]")


def is_bare(image: Image.Image, data: bytes) -> bool:
    match image.format:
        case "JPEG":
            segments: list[tuple[str, bytes]] = getattr(image, "applist", [])
            extra = _JPEG_EXTRAS.search(data, data.find(b"\xff\xda"))
            ends_there = extra is not None and extra.end() == len(data)
            return ends_there and all(_JPEG_DRAWING.fullmatch(held) for _, held in segments)
        case "PNG":
            return all(name in _PNG_DRAWING for name in _png_chunks(data))
        case "WEBP":
            return all(name in _WEBP_DRAWING for name in _webp_chunks(data))
    return False


def _png_chunks(data: bytes) -> Iterator[bytes]:
    at = 8
    while at < len(data):
        yield data[at + 4 : at + 8]
        at += 12 + int.from_bytes(data[at : at + 4])


def _webp_chunks(data: bytes) -> Iterator[bytes]:
    at = 12
    while at < len(data):
        yield data[at : at + 4]
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
