"""The tabs along the top of the site, which are the `nav` of mkdocs.yml."""

from collections.abc import Iterator

_WRITE, _MY_DAY = "write/index.md", "log/index.md"


def upgrade_tabs(nav: list[object] | None) -> None:
    """An earlier release's nav has no Write, and calls My day Log."""
    if not nav:
        return
    nav[:] = [{"My day": _MY_DAY} if tab == {"Log": _MY_DAY} else tab for tab in nav]
    if _WRITE not in str(nav):
        my_day = (at for at, tab in enumerate(nav) if _MY_DAY in dict(tabs_in(tab)).values())
        nav.insert(next(my_day, len(nav)), {"Write": _WRITE})


def tabs_in(nav: object, title: str = "") -> Iterator[tuple[str, str]]:
    """Each title, which may be empty, and what it leads to. Sections are opened."""
    if isinstance(nav, str):
        yield title, nav
    elif isinstance(nav, dict):
        for name, target in nav.items():
            yield from tabs_in(target, str(name))
    elif isinstance(nav, list):
        for each in nav:
            yield from tabs_in(each)
