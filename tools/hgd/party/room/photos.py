"""Photos as they arrive from phones, made fit to show and to publish."""

import hashlib
import io
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image
from werkzeug.datastructures import FileStorage

from hgd.archive.pictures.images import for_the_web
from hgd.markup.markdown import local_pictures, with_pictures_renamed, with_spaces_mended
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import MAX_PICTURES

_SMALL = (640, 640)
_FROM_THE_EDITOR = re.compile(r"photo-[a-z0-9]{1,40}\.jpg")
# A large picture takes hundreds of megabytes to decode.
_DECODING = threading.Semaphore(2)


@dataclass(frozen=True)
class Photo:
    name: str
    data: bytes
    small: bytes


def shown_in(text: str) -> list[str]:
    return list(dict.fromkeys(name for name, _ in local_pictures(text, "")))


def with_photos(text: str, files: Sequence[FileStorage]) -> tuple[str, list[Photo]]:
    """The photos that were sent, and the text with each of them in it."""
    sent = [file for file in files if file.filename]
    require_few(len(sent))
    photos = []
    text = with_spaces_mended(text) if sent else text
    for file in sent:
        photos.append(photo := _photo(str(file.filename), file.read()))
        text = with_pictures_renamed(text, {str(file.filename): photo.name})
        if photo.name not in text:
            text = f"{text}\n\n![Photo]({photo.name})".lstrip("\n")
    return text, photos


def require_few(count: int) -> None:
    if count > MAX_PICTURES:
        raise BadInput(f"A game may have up to {MAX_PICTURES} photos. Take some out.")


def _photo(filename: str, data: bytes) -> Photo:
    is_named = _FROM_THE_EDITOR.fullmatch(filename)
    name = filename if is_named else f"photo-{hashlib.sha256(data).hexdigest()[:8]}.jpg"
    with _DECODING:
        try:
            picture = for_the_web(name, data)
        except BadInput as problem:
            raise BadInput(f"{filename}: {problem}") from None
        if not picture.name.endswith((".jpg", ".png")):
            raise BadInput(f"{filename}: Send a still picture, such as a JPEG or a PNG.")
        image = Image.open(io.BytesIO(picture.data))
        image.thumbnail(_SMALL, reducing_gap=1)
        image.convert("RGB").save(small := io.BytesIO(), "JPEG", quality=75)
    return Photo(picture.name, picture.data, small.getvalue())
