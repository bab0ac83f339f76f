"""The manual's examples work, and its links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest
from markdown_it import MarkdownIt

from hgd.cli import hgd
from support import REPOSITORY, write

PAGES = sorted([*REPOSITORY.glob("*.md"), *REPOSITORY.glob("docs/*.md")])


def blocks(page):
    return [token for token in MarkdownIt().parse(page.read_text()) if token.type == "fence"]


def pages_with(language):
    chosen = [page for page in PAGES if any(block.info == language for block in blocks(page))]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


@pages_with("console")
def test_examples_print_what_they_show(page, samples):
    programs = Path(sys.executable).parent
    write(samples, ".venv/bin/activate", "")
    env = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "200"}
    for block in blocks(page):
        if file := re.search('title="(.+)"', block.info):
            write(samples, file[1], block.content)
        for example in re.split(r"(?m)^\$ ", block.content)[1:] * (block.info == "console"):
            command, *shown = example.splitlines()
            done = subprocess.run(["bash", "-c", command], env=env, capture_output=True, text=True)
            assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
            for line in shown:
                pattern = ".*".join(map(re.escape, line.split("…")))
                assert re.search(f"(?m)^{pattern}$", done.stdout), f"{command}\n{done.stdout}"


@pages_with("sh")
def test_commands_that_are_not_run_have_real_options(page):
    scripts = [block.content.replace("\\\n", "") for block in blocks(page) if block.info == "sh"]
    targets = re.findall(r"(?m)^(\w+):", (REPOSITORY / "Makefile").read_text())
    for line in "".join(scripts).splitlines():
        program, *words = shlex.split(line, comments=True)
        if program == "uvx":
            program, *words = words[2:]  # after `--from ADDRESS`
        if program == "make":
            assert words[0] in targets
            continue
        command = {"hgd": hgd}[program]
        while isinstance(command, click.Group):
            command = command.get_command(click.Context(command), words.pop(0))
        _, left_over, _ = command.make_parser(click.Context(command)).parse_args(words)
        assert left_over == [], line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    html = MarkdownIt("gfm-like", {"linkify": False}).render(page.read_text())
    broken = []
    for file, heading in re.findall(r'(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"', html):
        target = page.parent / file if file else page
        wanted = f"(?im)^#+ {heading.replace('-', '[ -]')}$"
        if not target.exists() or (heading and not re.search(wanted, target.read_text())):
            broken.append((file, heading))
    assert broken == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_source_files_that_are_named_exist(page):
    named = re.findall(r"`((?:tools|tests|tracker|schemas)/[\w./-]+)", page.read_text())
    assert [path for path in named if not (REPOSITORY / path).exists()] == []
