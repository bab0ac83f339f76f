"""The only tests that read the real archive. They name no game, so any may be taken down."""

from hgd.archive.checks import check
from hgd.archive.findings import errors_in
from hgd.archive.loading import load
from hgd.site.build.building import build_site
from hgd_tracker.days import published_days
from support import REPOSITORY


def test_the_records_have_no_errors():
    assert errors_in(check(load(REPOSITORY))) == []


def test_each_game_and_post_has_a_page(tmp_path):
    site = build_site(REPOSITORY, tmp_path / "site")
    pages = [site / each.folder / each.slug / "index.html" for each in load(REPOSITORY).writings]
    assert [page for page in pages if not page.exists()] == []


def test_each_game_of_an_event_is_among_its_designs():
    catalog = load(REPOSITORY).catalog
    for day in published_days(catalog):
        designed = {each.slug for each in day.scored if each.entry.mode == "design"}
        assert {slug for slug, game in catalog.games.items() if game.event == day.id} <= designed
