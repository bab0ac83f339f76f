"""An archive's git repository, and its addresses on GitHub."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlencode

from hgd_schemas.errors import BadInput

TEMPLATE = Path(__file__).with_name("game-template.md")

_GITHUB = re.compile(r"(?:^|[@/])github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$")


@dataclass(frozen=True)
class GitHub:
    url: str

    def edit(self, file: str) -> str:
        return f"{self.url}/edit/main/{quote(file)}"

    def form(self, name: str) -> str:
        return f"{self.url}/issues/new?template={name}.yml"

    def new_game(self) -> str:
        query = {"filename": "my-game.md", "value": TEMPLATE.read_text("utf-8")}
        return f"{self.url}/new/main/content/games?{urlencode(query, quote_via=quote)}"


def git(root: Path, *arguments: str) -> str:
    try:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True, check=False)
    except FileNotFoundError:
        raise BadInput("This needs git, which is not installed.") from None
    if done.returncode:
        raise BadInput(f"git {arguments[0]} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout.decode(errors="replace")


def github_of(root: Path, configured: str | None = None) -> GitHub | None:
    """The repository that is configured, or else the one that this is a clone of."""
    if configured:
        return GitHub(configured.rstrip("/"))
    try:
        found = _GITHUB.search(git(root, "config", "--get", "remote.origin.url").strip())
    except BadInput:
        return None
    return GitHub(f"https://github.com/{found[1]}") if found else None
