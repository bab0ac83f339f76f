"""Scripts are served without their comments and indents, and are otherwise as written."""

from hgd.web.served import as_served
from support import write

SCRIPT = """// What it is for.
/**
 * @param {string} text
 */
const a = "https://a.example"; // why
/** @type {number} */ const b = 1;
  /** Indented. */
  const c = /** @type {string} */ (a);
"""


def test_only_casts_and_comments_with_their_lines_to_themselves_go(tmp_path):
    served = as_served(write(tmp_path, "page.js", SCRIPT)).decode().splitlines()
    lines = SCRIPT.splitlines()
    assert served == ["", "", "", "", lines[4], "const b = 1;", "", "const c = (a);"]


def test_libraries_and_other_files_are_left_whole(tmp_path):
    for name in ("vendor/library.js", "vendor/parts/one.js", "page.svg"):
        assert as_served(write(tmp_path, name, SCRIPT)).decode() == SCRIPT
