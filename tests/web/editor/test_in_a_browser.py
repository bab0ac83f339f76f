"""The editor on the site's Write page: pasting, its questions, and its ideas."""

import pytest
from playwright.sync_api import expect

from hgd.site.build.building import build_site
from support import empty_archive

BOLD = '<span style="font-weight:700">'
WORD_ITEM = (
    "<p style='mso-list:l0 level{} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>{}"
    "<span>&nbsp;&nbsp;</span></span><![endif]>{}<o:p></o:p></p>"
)
PASTED = {
    "a shared document": (
        f'<b style="font-weight:normal"><h2>{BOLD}Setup</span></h2><p>{BOLD}Ne</span>{BOLD}ver '
        '</span><span style="font-style:italic">show</span> 2*3 ____.</p><br><ol><li><p>Deal.</p>'
        "</li><ul><li><p>Three.</p></li></ul><li><p>Pass.</p></li></ol></b>",
        "## Setup\n\n**Never** *show* 2*3 ____.\n\n1. Deal.\n   - Three.\n2. Pass.\n\n",
    ),
    "a word processor": (
        "<style>p {margin: 0}</style><p class=MsoTitle>Kettle</p><p><o:p>&nbsp;</o:p></p>"
        + WORD_ITEM.format(1, "1.", "<b>Fill</b> it.")
        + WORD_ITEM.format(2, "o", "No shoving.")
        + WORD_ITEM.format(1, "2.", "Run."),
        "# Kettle\n\n1. **Fill** it.\n    - No shoving.\n2. Run.\n\n",
    ),
    "a spreadsheet": (
        "<table><tr><td>Roll<td colspan=2>Result<tr><td rowspan=2>1<td>A troll<br>or two<td>a|b"
        "<tr><td>A goat<td></table>",
        "| Roll | Result |  |\n| --- | --- | --- |\n| 1 | A troll or two | a\\|b |\n"
        "|  | A goat |  |\n\n",
    ),
    "a web page": (
        '<a href="https://a.example/(1)">See</a> 2<sup>6</sup> <a href="javascript:go()">here</a>'
        '<img src="https://a.example/a.png" onerror="go()">',
        "[See](https://a.example/%281%29) 2^6 here[Picture]",
    ),
    "a code editor": ('<div style="white-space: pre;"><b># Setup</b></div>', "plain"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("editor")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HGD_CACHE", str(folder / "cache"))
        return host(build_site(empty_archive(folder / "archive"), folder / "public/club"))


@pytest.fixture
def page(phone, site):
    page = phone(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{site}write/")
    page.wait_for_selector(".editor.has-script")
    return page


@pytest.mark.parametrize("source", PASTED)
def test_a_paste_keeps_its_headings_emphasis_lists_and_tables(page, source):
    html, expected = PASTED[source]
    copy = """(html) => document.addEventListener("copy", (event) => {
        event.clipboardData.setData("text/html", html);
        event.clipboardData.setData("text/plain", "plain");
        event.preventDefault();
    })"""
    page.evaluate(copy, html)
    page.locator("[name=rules]").press("Control+c")
    page.keyboard.press("Control+v")
    expect(page.locator("[name=rules]")).to_have_value(expected)
    if expected != "plain":
        page.keyboard.press("Control+z")
        expect(page.locator("[name=rules]")).to_have_value("plain")


def test_finish_waits_for_the_answers_to_what_is_ambiguous(page):
    page.fill("[name=title]", "Climb")
    page.fill("[name=person]", "Ada")
    page.fill("[name=rules]", "Roll.\n- 2 if hurt\n\nDeal:\n- 3 per player")
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_role("button", name="Minus")).to_be_focused()
    page.get_by_role("button", name="Minus").click()
    page.get_by_role("button", name="A bullet").click()
    expect(page.locator("[name=rules]")).to_have_value("Roll.\n-2 if hurt\n\nDeal:\n* 3 per player")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("[name=rules]")).to_be_hidden()


def test_a_list_with_nothing_to_ask_about_waits_for_no_questions(page):
    page.route("**/questions.js", lambda route: None)  # it never arrives
    page.fill("[name=title]", "Climb")
    page.fill("[name=person]", "Ada")
    page.fill("[name=rules]", "You need:\n- 2 dice\n- 3 coins")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("[name=rules]")).to_be_hidden()


def test_each_idea_is_new_and_the_first_is_on_the_theme(page):
    page.locator("[data-part=theme] b").evaluate("(it) => { it.textContent = 'Tides' }")
    idea = page.locator("[data-part=idea]")
    page.get_by_role("button", name="Give me an idea").click()
    expect(idea).to_contain_text("Make a game where “Tides” meets")
    page.get_by_role("button", name="Give me an idea").click()
    expect(idea).to_contain_text("Make a game out of")
    expect(page.locator("[name=rules]")).to_have_value("")
