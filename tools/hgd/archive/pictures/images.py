"""Pictures: checking a record's own, and making those that people bring fit to publish."""

import io
import re
import struct
import unicodedata
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from math import sqrt
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from PIL import ExifTags, Image, ImageOps, ImageSequence

from hgd.archive.pictures.metadata import is_bare
from hgd.files import MAX_PICTURE, MB, read_bytes, require_size
from hgd_schemas.errors import BadInput

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".gif": "GIF"}
CONVERTED = (".heic", ".heif", ".avif", ".tif", ".tiff", ".bmp", ".jfif")

MAX_BROUGHT = 50 * MB
MAX_PIXELS = 80_000_000
MAX_FRAMES = 2_000
# These take several times the memory to decode. A phone's largest HEIC is just within its limit.
_MAX_PIXELS_OF = {"WEBP": 40_000_000, "AVIF": 40_000_000, "TIFF": 40_000_000, "HEIF": 51_000_000}

# By area, so that a long screenshot of some rules stays wide enough to read.
WEB_PIXELS = 4_000_000
_LONGEST_SIDE = 16_000  # all that WebP can hold
_LONGEST_PROFILE = 64 * 1024
_NOT_A_PICTURE = "This is not a whole JPEG, PNG, HEIC, WebP or GIF picture. Export it again."
_ANIMATED = ("GIF", "WEBP", "PNG")


class Picture(NamedTuple):
    name: str
    data: bytes


def is_picture(name: str) -> bool:
    """Whether a record's folder may hold a file of this name."""
    return PurePosixPath(name).suffix.lower() in FORMATS


def may_be_brought(name: str) -> bool:
    """Whether a name is that of a picture which `for_the_web` reads."""
    return is_picture(name) or name.lower().endswith(CONVERTED)


def pictures_among(attachments: Mapping[str, Path]) -> dict[str, Path]:
    return {name: path for name, path in attachments.items() if is_picture(name)}


def open_picture(path: Path) -> Image.Image:
    """The picture, decoded, or BadInput if it is too big or not what its name says."""
    data = read_bytes(path, MAX_PICTURE)
    expected = FORMATS[path.suffix.lower()]
    with _decoding(f"This is not a whole {expected} picture. Export it again."):
        image = Image.open(io.BytesIO(data), formats=[expected])
        for _ in _frames(image):
            image.load()
        image.seek(0)
        image.getexif()
    return image


def has_location(image: Image.Image) -> bool:
    return ExifTags.IFD.GPSInfo in image.getexif()


def without_metadata(path: Path) -> bytes:
    return for_the_web(path.name, path).data


def require_picture(path: Path) -> None:
    """Refuse what `for_the_web` would refuse, without the work of scaling it."""
    with _decoding(_NOT_A_PICTURE):
        image = _open_any(read_bytes(path, MAX_BROUGHT))
        image.draft(None, (1, 1))
        for _ in _frames(image):
            image.load()


def for_the_web(name: str, source: bytes | Path) -> Picture:
    """A picture upright, scaled, without metadata and sure to pass the check, or BadInput.

    The name is kept if a record's folder may hold it. The same input gives the same result, and a
    result that is given back stays as it is, so a picture that is passed on loses nothing more.
    """
    data = read_bytes(source, MAX_BROUGHT) if isinstance(source, Path) else source
    require_size(len(data), MAX_BROUGHT)
    with _decoding(_NOT_A_PICTURE):
        image = _open_any(data)
        name = _file_name(name, image)
        kind = FORMATS[PurePosixPath(name).suffix.lower()]
        scale = min(
            sqrt(WEB_PIXELS / (image.width * image.height)), _LONGEST_SIDE / max(image.size)
        )
        is_fit = scale >= 1 and len(data) <= MAX_PICTURE and image.format == kind
        if is_fit and is_bare(image, data):
            for _ in _frames(image):
                image.load()
            return Picture(name, data)
        scale = min(scale, 1)
        while len(made := _encoded(image, kind, scale)) > MAX_PICTURE:
            image, scale = _open_any(data), scale * 0.9 * sqrt(MAX_PICTURE / len(made))
    return Picture(name, made)


@contextmanager
def _decoding(refusal: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels(MAX_PIXELS) from None
    except (
        *(OSError, SyntaxError, ValueError, EOFError, LookupError),
        *(TypeError, RuntimeError, ArithmeticError, struct.error),
    ):
        raise BadInput(refusal) from None


def _too_many_pixels(limit: int) -> BadInput:
    return BadInput(f"This picture is over {limit:,} pixels. Make it smaller.")


def _open_any(data: bytes) -> Image.Image:
    formats = ["JPEG", "PNG", "GIF", "WEBP", "AVIF", "TIFF", "BMP"]
    if data[4:8] == b"ftyp":
        from pillow_heif import register_heif_opener  # slow to import, and seldom needed

        register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
        formats.append("HEIF")
    image = Image.open(io.BytesIO(data), formats=formats)
    next(_frames(image))
    return image


def _frames(image: Image.Image) -> Iterator[Image.Image]:
    """Each frame, not yet decoded. A photo's other frames are previews and depth maps."""
    limit, pixels = _MAX_PIXELS_OF.get(image.format or "", MAX_PIXELS), 0
    frames = ImageSequence.Iterator(image) if image.format in _ANIMATED else [image]
    for count, frame in enumerate(frames, start=1):
        pixels += frame.width * frame.height
        if pixels > limit:
            raise _too_many_pixels(limit)
        if count > MAX_FRAMES:
            raise BadInput(f"This picture is over {MAX_FRAMES:,} frames. Make it shorter.")
        yield frame


def _file_name(name: str, image: Image.Image) -> str:
    """A name that any computer can hold, with the ending of a format that browsers show."""
    name = re.split(r"[/\\]", unicodedata.normalize("NFC", name))[-1].strip()
    name = re.sub(r'[\0-\x1f\x7f<>:"|?*\ud800-\udfff]', "-", name)
    stem, dot, ending = name.rpartition(".") if may_be_brought(name) else (name, "", "")
    if not is_picture(name):
        usual = "png" if image.has_transparency_data or image.format == "BMP" else "jpg"
        dot, ending = ".", str(image.format).lower() if image.format in _ANIMATED else usual
    stem = stem.lstrip(".").encode()[:200].decode(errors="ignore") or "picture"
    is_a_windows_device = re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)", stem)
    return f"{'picture-' if is_a_windows_device else ''}{stem}{dot}{ending}"


def _encoded(image: Image.Image, kind: str, scale: float) -> bytes:
    size = (max(int(image.width * scale), 1), max(int(image.height * scale), 1))
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
    options: dict[str, Any] = {"quality": 85}
    if profile and len(profile) <= _LONGEST_PROFILE:
        options["icc_profile"] = profile
    if "loop" in image.info:
        options["loop"] = image.info["loop"]
    image.draft(None, size)  # a JPEG can be decoded at a fraction of its size
    frames, durations = [], []
    for frame in islice(_frames(image), None if kind in _ANIMATED else 1):
        frames.append(_redrawn(frame, kind, size))
        durations.append(frame.info.get("duration", 0))  # known once the frame is decoded
    if len(frames) > 1:
        options |= {"save_all": True, "append_images": frames[1:], "duration": durations}
        if kind == "GIF" and any(frame.has_transparency_data for frame in frames):
            options["disposal"] = 2  # each frame is whole, so the one before must not show through
    saved = io.BytesIO()
    frames[0].save(saved, kind, **options)
    return saved.getvalue()


def _redrawn(frame: Image.Image, kind: str, size: tuple[int, int]) -> Image.Image:
    """A frame's pixels alone: upright, at this size, and in colours that the format can hold."""
    frame.load()
    orientation = frame.getexif().get(ExifTags.Base.Orientation, 1)
    if frame.mode.startswith("I"):  # 16 bits of grey
        frame = frame.point(lambda value: value / 256).convert("L")
    mode = "RGBA" if frame.has_transparency_data else "L" if frame.mode in ("1", "L") else "RGB"
    if frame.mode != mode:
        frame = frame.convert(mode)
    drawn = frame.resize(size, Image.Resampling.LANCZOS)
    drawn.info = {}
    if mode == "RGBA" and (kind == "JPEG" or drawn.getchannel("A").getextrema()[0] == 255):
        drawn = Image.alpha_composite(Image.new("RGBA", size, "white"), drawn).convert("RGB")
    drawn.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(drawn)
