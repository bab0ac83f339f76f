"""A record's long text: from a file or the editor, and kept if it cannot be used."""

import os
import shlex
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

import click

from hgd.cli import terminal
from hgd.cli.terminal import say, warn
from hgd.files import MAX_IMPORT, MAX_RECORD, decode, guessed_encoding, read_bytes, write_whole
from hgd.importers import word
from hgd.slugs import slug_for

TEXT_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _out_of_word(ctx: click.Context, _option: click.Parameter, file: Path | None) -> Path | None:
    """A Word document stands for a Markdown file that has its pictures beside it."""
    if not file or file.suffix.lower() != word.SUFFIX:
        return file
    rules = word.read_word(read_bytes(file, MAX_IMPORT))
    folder = Path(ctx.with_resource(tempfile.TemporaryDirectory()))
    for name, content in (*rules.pictures.items(), ("rules.md", rules.text.encode())):
        write_whole(folder / name, content)
    for sentence in rules.left_out:
        warn(sentence)
    return folder / "rules.md"


rules_option = click.option(
    "--rules",
    "--text",
    "rules",
    type=TEXT_FILE,
    callback=_out_of_word,
    help="Its text: Markdown, plain or .docx. Default: open your editor.",
)


def text_from(file: Path | None, what: str, start: str = "") -> str:
    """The file's text, or else what is typed in the editor."""
    if file:
        return _read(file)
    if not terminal.is_interactive():
        raise click.UsageError(f"Missing --rules FILE, which holds the {what}.")
    # Click would fall back on vi, which is hard to leave for those who have not met it.
    chosen = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    editor = _as_command(chosen or shutil.which("nano"))
    say(f"Write the {what} in the editor, then save and close it.")
    with tempfile.TemporaryDirectory() as folder:
        write_whole(path := Path(folder, "rules.md"), start)
        try:
            click.edit(filename=str(path), editor=editor)
        except click.ClickException as problem:  # whatever it did save is still wanted
            warn(problem.message)
        except ValueError:
            raise click.UsageError(f"Your editor's setting has a stray quote: {chosen}") from None
        return _read(path)


def _read(file: Path) -> str:
    text = decode(data := read_bytes(file, MAX_RECORD))
    if guess := guessed_encoding(data):
        warn(f"{guess} If that is wrong, save the file as UTF-8.")
    return text


def _as_command(editor: str | None) -> str | None:
    """Click splits it as a shell would, which breaks a path that has a space or a backslash."""
    words = (editor or "").strip().split(" ")
    for count in range(len(words), 0, -1):
        if shutil.which(program := " ".join(words[:count])):
            return " ".join([shlex.quote(program), *words[count:]])
    return editor


def keep(root: Path, title: str, text: str, pictures: Mapping[str, Path] | None = None) -> Path:
    """Save it in `drafts/`, which git ignores."""
    taken = {path.stem for path in root.glob("drafts/*")}
    path = root / "drafts" / f"{slug_for(title, taken)}.md"
    write_whole(path, text.encode(errors="replace"), overwrite=False)
    for name, picture in (pictures or {}).items():
        write_whole(path.with_name(name), picture.read_bytes())
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
