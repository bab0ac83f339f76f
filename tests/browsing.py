"""What every page must live up to in a browser."""

from axe_playwright_python.sync_playwright import Axe

# A label that wraps pushes its box below the one beside it.
BOXES_OUT_OF_LINE = """() => [...document.querySelectorAll(".field + .field")].flatMap((field) => {
  const [before, box] = [field.previousElementSibling, field].map(
    (one) => one.querySelector("input, select")?.getBoundingClientRect(),
  );
  const beside = before?.width && box?.width && before.right <= box.left;
  return beside && Math.abs(before.top - box.top) > 4 ? [field.innerText] : [];
})"""


def faults_of(page):
    """Serious axe-core findings, boxes out of line, and sideways scrolling."""
    violations = Axe().run(page).response["violations"]
    faults = [
        (violation["id"], node["html"][:120])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    faults += [("out of line", label) for label in page.evaluate(BOXES_OUT_OF_LINE)]
    overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    return faults + [("too wide", overflow)] * (overflow > 0)
