"""The tabs along the top of the site, which are the `nav` of mkdocs.yml."""

_WRITE = "write/index.md"


def add_write_tab(nav: list[object] | None) -> None:
    """Put Write before Log, in a nav that was made before there was an editor."""
    if nav and _WRITE not in str(nav):
        logs = (at for at, tab in enumerate(nav) if "log/index.md" in _targets(tab))
        nav.insert(next(logs, len(nav)), {"Write": _WRITE})


def _targets(tab: object) -> list[object]:
    return list(tab.values()) if isinstance(tab, dict) else [tab]
