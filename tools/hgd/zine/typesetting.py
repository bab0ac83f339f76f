"""Running Typst."""

import json
import shutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import typst

from hgd.files import write_whole
from hgd_schemas.errors import BadInput

_LAYOUT = Path(__file__).parent / "layout"


def typeset(
    data: Mapping[str, object], folder: Path, layout: str, *, tagged: bool = False
) -> bytes:
    """A PDF. Typst can read nothing but `folder`, where the pictures are.

    Tags are for screen readers.
    """
    shutil.copytree(_LAYOUT, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    write_whole(folder / "data.json", json.dumps(data))
    try:
        pdf = typst.Compiler(folder / layout, root=folder, font_paths=_fonts()).compile(
            pdf_tags=tagged
        )
    except typst.TypstError as problem:
        raise BadInput(f"The zine could not be laid out: {problem.message}") from None
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _fonts() -> typst.Fonts:
    """Typst's own, and this computer's for the letters that those lack."""
    return typst.Fonts()
