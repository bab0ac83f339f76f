"""An archive's git repository, and its addresses on GitHub."""

import re
import shlex
import subprocess
import sys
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

    def pull_request(self, branch: str, fork: "GitHub | None" = None) -> str:
        if fork and fork != self:
            owner = fork.url.split("/")[-2]
            return f"{self.url}/compare/{owner}:{quote(branch)}?expand=1"
        return f"{self.url}/pull/new/{quote(branch)}"

    def new_game(self) -> str:
        query = {"filename": "my-game.md", "value": TEMPLATE.read_text("utf-8")}
        return f"{self.url}/new/main/content/games?{urlencode(query, quote_via=quote)}"


def run(root: Path, *command: str, stdin: str = "") -> str:
    """What a program prints. No shell is involved."""
    try:
        done = subprocess.run(command, cwd=root, input=stdin.encode(), capture_output=True)
    except FileNotFoundError:
        raise BadInput(f"This needs {command[0]}, which is not installed.") from None
    if done.returncode:
        raise BadInput(f"{command[0]} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout.decode(errors="replace")


def as_typed(*command: str) -> str:
    """A command for someone to copy. Command Prompt takes no single quotes."""
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


def git(root: Path, *arguments: str) -> str:
    return run(root, "git", *arguments)


def github_of(root: Path, configured: str | None = None) -> GitHub | None:
    """The repository that is configured, or else the one that this is a clone of."""
    if configured:
        return GitHub(configured.rstrip("/"))
    # Git would search the folders above, whose repository is someone else's.
    return github_remote(root, "origin") if (root / ".git").exists() else None


def github_remote(root: Path, name: str) -> GitHub | None:
    try:
        found = _GITHUB.search(git(root, "config", "--get", f"remote.{name}.url").strip())
    except BadInput:
        return None
    return GitHub(f"https://github.com/{found[1]}") if found else None
