"""A new, empty archive, made of the same files that this project's own archive uses."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path

from hgd.archive.contact import checked_contact
from hgd.archive.layout import SUFFIXES
from hgd.archive.settings import SETTINGS_FILE, with_name
from hgd.files import read_text, write_whole
from hgd.own_wheel import own_wheel
from hgd_schemas.errors import BadInput

_PACKAGE = Path(__file__).parent
_CHECKOUT = _PACKAGE.parent.parent
# A wheel carries copies, which pyproject.toml puts there. A checkout has the originals.
STARTER = _PACKAGE / "shared" if (_PACKAGE / "shared").is_dir() else _CHECKOUT
SHARED = (
    SETTINGS_FILE,
    "content/pages/take-part.md",
    ".github/ISSUE_TEMPLATE/correction.yml",
    ".github/ISSUE_TEMPLATE/game.yml",
    ".github/ISSUE_TEMPLATE/hand-in.yml",
    ".github/ISSUE_TEMPLATE/hours.yml",
    ".github/ISSUE_TEMPLATE/post.yml",
    ".github/actions/install/action.yml",
    ".github/pull_request_template.md",
    ".github/workflows/pages.yml",
    ".github/workflows/records.yml",
    ".github/workflows/submission.yml",
    ".github/zizmor.yml",
)
REQUIREMENTS, CONSTRAINTS = ".github/requirements.txt", ".github/constraints.txt"

_REQUIREMENTS_NOTE = """\
# Where the workflows get `hgd`. It is not on PyPI, so never give its bare name. A git address is
# written like this: hourly-game-day @ git+https://github.com/OWNER/REPOSITORY@COMMIT
--constraint constraints.txt
"""


def start_archive(
    folder: Path, name: str | None, tools: str | None, contact: str | None = None
) -> None:
    """Write the archive, overwriting nothing."""
    files = {file: (STARTER / file).read_bytes() for file in SHARED}
    settings = read_text(STARTER / SETTINGS_FILE)
    plugin = (
        f"- hgd:\n      contact: {json.dumps(checked_contact(contact))}" if contact else "- hgd"
    )
    # This project's own contact, if it has one, is not the club's.
    settings = re.sub(r"- hgd(:\n +contact: .*)?", lambda _: plugin, settings)
    settings = with_name(settings, name) if name else settings
    files[SETTINGS_FILE] = settings.encode(errors="replace")
    if not (source := _from_git(tools) if tools else _where_this_came_from()):
        shared = {f"hgd/shared/{file}": STARTER / file for file in (*SHARED, "constraints.txt")}
        wheel, content = own_wheel(shared)
        files[f".github/{wheel}"], source = content, f"./.github/{wheel}"
    files[REQUIREMENTS] = f"{_REQUIREMENTS_NOTE}{source}\n".encode()
    files[CONSTRAINTS] = (STARTER / "constraints.txt").read_bytes()
    if taken := [file for file in files if (folder / file).exists()]:
        raise BadInput(f"{folder / taken[0]} already exists. Start in a new or empty folder.")
    # A repository made on GitHub may have some of these already, and its own will do.
    optional = {f"content/{kind}/.gitkeep": b"" for kind in SUFFIXES}
    optional[".gitignore"] = b"/site/\n/drafts/\n/.venv/\n"
    optional["README.md"] = (_PACKAGE / "club-readme.md").read_bytes()
    for file, content in (files | optional).items():
        if not (folder / file).exists():
            write_whole(folder / file, content)


def _from_git(address: str) -> str:
    if not re.fullmatch(r"(git\+)?https://[\w.:-]+/[\w./@~-]+", address):
        raise BadInput(f"`{address}` should be a git repository's https:// address.")
    return f"hourly-game-day @ git+{address.removeprefix('git+')}"


def _where_this_came_from() -> str | None:
    """A requirement, if this was installed from somewhere that GitHub can reach too."""
    origin = json.loads(distribution("hourly-game-day").read_text("direct_url.json") or "{}")
    address, commit = origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id")
    if not address.startswith("https://"):
        return None
    return f"hourly-game-day @ git+{address}@{commit}" if commit else f"hourly-game-day @ {address}"
