"""This program as a wheel, for a club whose workflows have nowhere to install it from."""

import io
from collections.abc import Mapping
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile


def own_wheel(extra: Mapping[str, Path]) -> tuple[str, bytes]:
    """Its file's name and content. `extra` has the files that a checkout keeps elsewhere."""
    installed = distribution("hourly-game-day")
    name, files = f"hourly_game_day-{installed.version}", dict(extra)
    for package in ("hgd", "hgd_schemas", "hgd_tracker"):
        folder = Path(import_module(package).__path__[0])
        paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
        files |= {path.relative_to(folder.parent).as_posix(): path for path in paths}
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as wheel:
        for file, path in sorted(files.items()):
            wheel.write(path, file)
        for file in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
            wheel.writestr(f"{name}.dist-info/{file}", installed.read_text(file) or "")
        record = f"{name}.dist-info/RECORD"
        wheel.writestr(record, "".join(f"{file},,\n" for file in (*wheel.namelist(), record)))
    return f"{name}-py3-none-any.whl", packed.getvalue()
