import pytest

from hgd.archive.loading import load
from support import write
from word_files import PICTURE, docx, item, paragraph, table

SPOONS = docx(
    paragraph("Spoons!", "Heading1"),
    paragraph("Hide it.", look="<w:b/>"),
    table(("1", "Under a hat"), ("2", "In a shoe")),
    PICTURE,
)


@pytest.fixture
def bring(root, tmp_path, hgd):
    def run(files, by="Ada"):
        for name, content in files.items():
            write(tmp_path / "games", name, content)
        options = ("--rights", "designer", "--by", by, "--date", "2024-05-11")
        said = hgd("import", "markdown", tmp_path / "games", *options).output
        hgd("check")
        return " ".join(said.split())

    return run


@pytest.mark.parametrize(
    ("name", "text", "title", "body"),
    [
        ("a.md", "# Ada's *Café*\n\nGo.\n\n## End", "Ada's Café", "Go.\n\n## End"),
        ("a.md", "Tea Time\n====\nGo.", "Tea Time", "Go."),
        ("kettle-race.md", "## Winning\n\nGo.", "Kettle race", "## Winning\n\nGo."),
        ("kettle-race.md", "# Rules\n\nGo.", "Kettle race", "# Rules\n\nGo."),
        ("tea.md", "# Day\nGo.\n# Night\nStop.", "Tea", "# Day\nGo.\n# Night\nStop."),
        ("kettle_race.txt", "KETTLE RACE\r\n\r\nGo.", "KETTLE RACE", "Go."),
        ("spoons/rules.md", "## Play\n\nGo.", "Spoons", "## Play\n\nGo."),
        ("tea.txt", "-----\nSIP\n-----\nGo.", "Tea", "-----\nSIP\n-----\nGo."),
        ("tea.md", "Draft: pick a card.", "Tea", "Draft: pick a card."),
        ("spoons/README.md", "Go.", "Spoons", "Go."),
        ("x/Rules v2.txt", "## Tea\nGo.", "Tea", "Go."),
    ],
)
def test_a_game_is_titled_by_whatever_names_it(root, bring, name, text, title, body):
    assert "1 imported" in bring({name: text})
    [game] = load(root).games.values()
    assert (game.meta.title, game.body, game.meta.designers) == (title, body, ("Ada",))
    assert "0 imported, 1 already there" in bring({})


def test_another_persons_game_of_that_name_is_another_game(bring):
    bring({"spoons.md": "Hide it."})
    assert "1 imported" in bring({"spoons.md": "Find it."}, by="Bo")


def test_every_file_and_lost_picture_is_accounted_for(bring):
    said = bring(
        {"README.md": "Our games.", "LICENSE.txt": "Ours.", "tea.pdf": "%PDF", "bad.docx": "No."}
        | {"tea.md": "Sip. ![](cup.png) ![](pot.png)", "old.docx": docx(PICTURE, picture="a.emf")}
        | {"post.md": "---\nname: Ada's Café\n---\nOrder."}
        | {"all.md": "---\nhas_children: true\n---\n# All our games\n- [Tea](tea.md)"}
    )
    assert "8 items: 2 imported, 0 already there, 6 skipped" in said
    for part in ("tea.md: cup.png tea.md: pot.png", "Save it as .docx", "not a whole .docx"):
        assert part in said
    assert "A list of posts" in said


def test_plain_text_is_not_read_as_html(root, bring):
    rules = "Say <b>, then <title> of the <script> <!-- twice --> and </script>."
    bring({"tags.txt": rules})
    assert load(root).games["tags"].body == rules


def test_a_word_list_keeps_its_numbers_and_letters(root, bring):
    steps = [item("Rain", 1), item("Hide", 1, 1), item("Run", 1, 1), paragraph("Or else:")]
    bring({"weather.docx": docx(*steps, item("Sun", 1), item("Snow", 2), item("Hail", 2))})
    assert load(root).games["weather"].body == (
        "2. Rain\n   - a. Hide\n   - b. Run\n\nOr else:\n\n3. Sun\n12. Snow\n13. Hail"
    )


def test_a_page_header_is_reported(bring):
    said = bring({"tea.docx": docx(paragraph("Sip."), header="For 3 &amp; up")})
    assert "A header was left out: “For 3 & up”" in said


def test_a_name_field_is_a_title(root, bring):
    bring({"ada-s-cafe.md": "---\nname: Ada's Café\n---\nOrder."})
    assert [game.meta.title for game in load(root).games.values()] == ["Ada's Café"]


def test_a_word_document_keeps_its_emphasis_table_and_picture(root, bring, hgd, tmp_path):
    bring({"final.docx": SPOONS})
    word = tmp_path / "games/final.docx"
    hgd("new", "Forks", "--by", "Bo", "--rights", "designer", "--rules", word)
    games = load(root).games
    assert games["spoons"].meta.title == "Spoons!"
    for game in games.values():
        [picture] = game.attachments
        for part in ("**Hide it.**", "| 2 | In a shoe |", f"({picture})"):
            assert part in game.body
