from dataclasses import replace

import pytest
from PIL import Image

from hgd.archive.checks import load_checked
from hgd.archive.drafts import FIELD_ORDER, Draft
from hgd.archive.edits import edited
from hgd.archive.findings import BadRecords
from hgd.archive.loading import load
from hgd.archive.writer import ArchiveWriter
from hgd_schemas.records import Game, Post
from support import add_event, add_game, add_post, files_in, write

FIELDS = {"designers": "Ada", "date": "2012-02-01", "status": "full", "rights": "designer"}
LOG = 'person: Ada\nday: 2012-02-01\nentries: [{id: one, at: "09:10", mode: play, game: Go}]\n'


def draft(title="Tea", body="Sip.", **fields):
    return Draft.of("games", FIELDS | {"title": title} | fields, body)


@pytest.fixture
def picture(tmp_path):
    Image.new("RGB", (4, 4)).save(path := tmp_path / "map.png")
    return path


def test_every_field_has_its_place_in_the_order():
    assert {*FIELD_ORDER} == {*Game.model_fields, *Post.model_fields}
    assert draft().text.startswith("---\ntitle: Tea\ndesigners: Ada\n")


def test_findings_name_their_fields_so_that_a_form_can_show_them(root):
    findings = ArchiveWriter(load(root)).check(draft(players="lots", event="never"))
    assert [finding.field for finding in findings] == ["event", "players"]
    assert ArchiveWriter(load(root)).check(draft()) == []
    assert load(root).games == {}


def test_a_dry_run_foretells_the_real_one(root, picture):
    add_game(root)

    def work(writer):
        writer.put_event("spring", {"title": "Spring", "date": "2012-02-01"})
        shown = draft(body="![Map](map.png)", event="spring")
        game = writer.add(replace(shown, pictures={"map.png": picture}))
        writer.update(game, edited(game, {"players": 2}))
        writer.put_logs([(LOG, None)])
        writer.remove(writer.archive.games["kettle-race"])
        return {(change.verb, change.file) for change in writer.changes}

    before, foretold = files_in(root), work(ArchiveWriter(load(root), dry_run=True))
    assert files_in(root) == before
    assert work(ArchiveWriter(load(root))) - foretold == {("changed", "content/games/tea.md")}
    assert {file for _, file in foretold} == files_in(root).keys() ^ before.keys()
    assert str(load_checked(root).games["tea"].meta.players) == "2"


def test_what_is_done_together_is_written_together_or_not_at_all(root):
    writer, before = ArchiveWriter(load(root)), files_in(root)
    with pytest.raises(BadRecords), writer.together():  # noqa: PT012
        writer.add(draft())
        writer.add(draft("Empty", ""))
    assert (files_in(root), writer.archive.games, writer.changes) == (before, {}, [])
    assert writer.add(draft()).slug == "tea"


def test_removing_a_game_takes_its_folder_and_its_mentions(root, picture):
    add_game(root)
    add_game(root, "tea", title="Tea")
    write(root, "content/games/tea/map.png", picture.read_bytes())
    add_post(root, games="[tea, kettle-race]")
    writer = ArchiveWriter(load(root))
    writer.remove(writer.archive.games["tea"])
    assert load_checked(root).posts["report"].meta.games == ("kettle-race",)
    assert list(root.glob("content/games/tea*")) == []


def test_an_event_keeps_the_rest_of_its_file(root):
    path = add_event(root, more="timezone: UTC\n# Ours.\nscoring: {base: 2}")
    ArchiveWriter(load(root)).put_event("2012", {"title": "No: #1", "timezone": None})
    assert path.read_text() == "title: 'No: #1'\ndate: 2012-02-01\n# Ours.\nscoring: {base: 2}\n"


@pytest.mark.parametrize(
    ("id_", "fields", "field"),
    [
        ("../up", {"date": "2020-01-01"}, "id"),
        ("other", {"date": "2012-02-01"}, "date"),
        ("2020-01-02", {"date": "2020-01-01"}, "date"),
        ("other", {"date": "2020-01-01", "timezone": "Mars"}, "timezone"),
    ],
)
def test_an_event_that_would_fail_the_check_is_refused(root, id_, fields, field):
    add_event(root)
    with pytest.raises(BadRecords) as refusal:
        ArchiveWriter(load(root)).put_event(id_, {"title": "Day"} | fields)
    assert [finding.field for finding in refusal.value.findings] == [field]


def test_a_log_never_takes_a_broken_ones_file_or_anothers_entry(root):
    broken = write(root, "content/logs/2012-02-01/ada.yml", "person: [")
    writer = ArchiveWriter(load(root))
    [log] = writer.put_logs([(LOG, None)])
    assert log.document.file == "content/logs/2012-02-01/ada-2.yml"
    assert broken.read_text() == "person: ["
    with pytest.raises(BadRecords, match="already in"):
        writer.put_logs([(LOG.replace("Ada", "Bo"), None)])
