"""The steps from freshly written files to a pull request."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from hgd.cli.terminal import say, say_wrapped
from hgd.repository import as_typed, git, github_remote
from hgd.slugs import slug_for
from hgd_schemas.errors import BadInput


def say_next_steps(root: Path, files: Sequence[str], verb: str) -> None:
    """`files` are paths in the archive. The first one names the branch and the commit."""
    try:
        branch = git(root, "branch", "--show-current").strip()
        branches = git(root, "branch", "--format=%(refname:short)").split()
        remotes = git(root, "remote").split()
    except BadInput:
        say_wrapped(
            "This archive is not in git. `hgd serve` shows it; `git init` starts its history."
        )
        return
    name = PurePosixPath(files[0]).stem
    steps = [] if Path.cwd().resolve() == root.resolve() else [["cd", str(root)]]
    # On a branch already, the day's next game joins the same pull request.
    if "origin" in remotes and branch in ("main", "master", ""):
        branch = slug_for(f"{verb} {name}", branches)
        steps.append(["git", "switch", "-c", branch])
    steps += [["git", "add", *files], ["git", "commit", "-m", f"{verb} {name}"]]
    if "origin" in remotes:
        steps.append(["git", "push", "-u", "origin", branch])
    say("\nNothing is public yet. To send it in:\n")
    for step in steps:
        say(f"  {as_typed(*step)}")
    if branch in branches and "origin" in remotes:
        say(
            f"\nThis joins whatever else is on {branch}. To send it apart, `git switch main` first."
        )
    # `gh repo fork` makes the fork `origin`, and the archive `upstream`.
    origin, upstream = github_remote(root, "origin"), github_remote(root, "upstream")
    if origin and upstream:
        say(f"\nThen open {upstream.pull_request(branch, fork=origin)}")
    elif origin:
        say(f"\nThen open {origin.pull_request(branch)}")
        say("If the push is refused, send it from a fork instead:\n")
        for command in ("gh repo fork --remote", as_typed(*steps[-1]), "gh pr create --web"):
            say(f"  {command}")
    else:
        say("\nThen open a pull request, if the archive is shared.")
