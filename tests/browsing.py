"""What every page must live up to in a browser."""

from axe_playwright_python.sync_playwright import Axe


def faults_of(page):
    """Serious axe-core findings, and sideways scrolling."""
    violations = Axe().run(page).response["violations"]
    faults = [
        (violation["id"], node["html"][:120])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    return faults + [("too wide", overflow)] * (overflow > 0)
