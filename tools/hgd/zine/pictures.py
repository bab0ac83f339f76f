"""The only files that Typst can read: copies of the pictures, under names of our own."""

from pathlib import Path
from typing import TypedDict

import segno
from PIL import ImageOps

from hgd.archive.contents import Record
from hgd.archive.pictures.images import open_picture, pictures_among
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game

_LONGEST_SIDE = 1600  # pixels: over 200 to the inch across a page


class Picture(TypedDict):
    file: str
    width: int
    height: int


class PictureFolder:
    def __init__(self, folder: Path) -> None:
        self._folder, self._count = folder, 0
        self.warnings: list[str] = []

    def add_those_of(self, game: Record[Game]) -> dict[str, Picture]:
        """A game's pictures, by the names that its text uses."""
        added = {}
        for name, path in pictures_among(game.attachments).items():
            try:
                added[name] = self._add(path)
            except BadInput as problem:
                self.warnings.append(f"{name} was left out of “{game.meta.title}”. {problem}")
        return added

    def add_qr_code(self, url: str) -> str:
        segno.make_qr(url, error="m").save(str(self._folder / "code.svg"), border=0)
        return "/code.svg"

    def _add(self, path: Path) -> Picture:
        opened = open_picture(path)
        image = ImageOps.exif_transpose(opened)
        if image.mode.startswith("I"):  # 16 bits of grey
            image = image.point(lambda value: value / 256)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        image.info = {}  # it may say where the picture was taken
        self._count += 1
        is_photo = opened.format not in ("PNG", "GIF") and image.mode == "RGB"
        name = f"{self._count}.{'jpg' if is_photo else 'png'}"
        image.save(self._folder / name, quality=88, compress_level=1)
        return Picture(file=f"/{name}", width=image.width, height=image.height)
