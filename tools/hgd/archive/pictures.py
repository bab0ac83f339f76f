"""A record's pictures: checking them, and publishing them without their metadata."""

import io
import warnings
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from PIL import ExifTags, Image, ImageOps

from hgd.files import MAX_PICTURE, read_bytes
from hgd_schemas.errors import BadInput

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".gif": "GIF"}
MAX_PIXELS = 80_000_000

# All that is needed to draw a picture. Any other metadata may say where it was taken.
_DRAWING_INFO = {"transparency", "duration", "loop", "background", "disposal", "icc_profile"}


def is_picture(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in FORMATS


def pictures_among(attachments: Mapping[str, Path]) -> dict[str, Path]:
    return {name: path for name, path in attachments.items() if is_picture(name)}


def open_picture(path: Path) -> Image.Image:
    """The picture, decoded, or BadInput if it is too big or not what its name says."""
    data = read_bytes(path, MAX_PICTURE)
    expected = FORMATS[path.suffix.lower()]
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=[expected])
            frames = getattr(image, "n_frames", 1)
            if image.width * image.height * frames > MAX_PIXELS:
                raise Image.DecompressionBombError
            for frame in (*range(frames), 0):
                image.seek(frame)
                image.load()
            image.getexif()
    except Image.DecompressionBombError:
        raise BadInput(f"This picture is over {MAX_PIXELS:,} pixels. Make it smaller.") from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError):
        raise BadInput(f"This is not a whole {expected} picture. Export it again.") from None
    return image


def has_location(image: Image.Image) -> bool:
    return ExifTags.IFD.GPSInfo in image.getexif()


def without_metadata(path: Path) -> bytes:
    image, kind = open_picture(path), FORMATS[path.suffix.lower()]
    animated = kind != "JPEG" and getattr(image, "is_animated", False)
    if not animated:
        image = ImageOps.exif_transpose(image)
    image.info = {key: value for key, value in image.info.items() if key in _DRAWING_INFO}
    cleaned = io.BytesIO()
    profile = image.info.get("icc_profile")
    image.save(cleaned, kind, save_all=animated, quality=90, comment=b"", icc_profile=profile)
    return cleaned.getvalue()
