"""`hgd check`."""

from pathlib import Path

import click

from hgd.archive import checks
from hgd.archive.contact import contact_advice
from hgd.archive.findings import Finding, errors_in
from hgd.archive.journal import commit, locked
from hgd.archive.loading import load
from hgd.cli.terminal import say, say_json, warn
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.mending import ADVISED, MENDERS
from hgd.repository import git
from hgd_schemas.errors import BadInput
from hgd_schemas.text import counted


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="`github` marks the lines in a pull request.",
)
@click.option("--fix", is_flag=True, help="First put right what needs no judgement.")
@pass_workspace
def check(workspace: Workspace, paths: tuple[Path, ...], style: str, fix: bool) -> None:
    """Check the records, and say how to fix each problem.

    With PATHS, report on those files and folders alone. Advice does not fail the check.

    \b
    Example:
      hgd check content/games/suwena.md
    """
    wanted = [_in_content(path, workspace.root) for path in paths] or [Path()]
    if fix:
        _fix(workspace.root, wanted)
    archive = load(workspace.root)
    unmended = (mend.finding for mender in ADVISED for mend in mender(archive) if mend.advice)
    findings = [*checks.check(archive), *unmended, *contact_advice(archive.root)]
    findings = [finding for finding in findings if _is_wanted(finding.file, wanted)]
    if style == "github":
        findings = _own_first(findings, workspace.root)
    errors = errors_in(findings)
    if style == "json":
        say_json([{**vars(finding), "message": finding.explanation} for finding in findings])
    else:
        for finding in findings:
            say(_annotation(finding) if style == "github" else str(finding))
        records = len(archive.writings) + len(archive.events) + len(archive.logs)
        advice = counted(len(findings) - len(errors), "piece of advice", "pieces of advice")
        verdict = f"All good: {counted(len(paths) or records, 'path' if paths else 'record')}"
        say(f"{counted(len(errors), 'error') if errors else verdict}, {advice}.")
    if errors:
        raise click.exceptions.Exit(1)


def _fix(root: Path, wanted: list[Path]) -> None:
    for mender in MENDERS:
        with locked(root):
            mends = [mend for mend in mender(load(root)) if _is_wanted(mend.file, wanted)]
            commit(root, {mend.file: mend.content for mend in mends})
        for mend in mends:
            warn(f"{mend.file}: {mend.done}")


def _in_content(path: Path, root: Path) -> Path:
    # Resolving only the folder keeps a symbolic link in view, to be reported.
    whole = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
    if whole != root and not whole.is_relative_to(root / "content"):
        raise click.UsageError(f"{path} is not in this archive's content/. Move it there first.")
    return whole.relative_to(root)


def _is_wanted(name: str, wanted: list[Path]) -> bool:
    file = Path(name)
    return any(
        file.is_relative_to(path) or file.parent == path.parent / path.stem for path in wanted
    )


def _own_first(findings: list[Finding], root: Path) -> list[Finding]:
    """GitHub shows only ten marks of a kind, so those on the pull request's own files go first."""
    try:
        # It checks out a trial merge, whose first parent is the branch that is to be merged into.
        changed = set(git(root, "diff", "--name-only", "--relative", "-z", "HEAD^1").split("\0"))
    except BadInput:
        return findings
    return sorted(findings, key=lambda finding: finding.file not in changed)


def _annotation(finding: Finding) -> str:
    """A workflow command. Its escapes keep a record's text from starting another."""

    def escape(text: str, special: str) -> str:
        return "".join(f"%{ord(char):02X}" if char in special else char for char in text)

    level = "error" if finding.severity == "error" else "notice"
    file, message = escape(finding.file, "%\r\n:,"), escape(finding.explanation, "%\r\n")
    return f"::{level} file={file},line={finding.line}::{message}"
