"""Two people of one name, and one of them on two devices, from their phones to the archive."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from hgd.archive.loading import load
from hgd.intake.sources.links import links_in
from hgd.web.catalog_data import catalog_data
from visiting import downloaded, finished, handed_in, link_of, open_backup, says, set_clock


def test_two_adas_stay_two_and_a_second_device_is_the_same_ada(visit, own_club, hgd, tmp_path):
    first, second = (finished(visit("write/"), title=title) for title in ("Tea", "Toast"))
    sent = [
        handed_in(visit("hand-in/", beside=page), tmp_path / f"{number}.txt")
        for number, page in enumerate((first, second))
    ]
    [for_a_friend] = links_in(link_of(first))
    assert sent[0]["key"] not in for_a_friend.model_dump_json()
    hgd("submission", tmp_path / "0.txt")
    assert "Held: Ada is in" in hgd("submission", tmp_path / "1.txt", code=1).output

    def send_catalog(route):
        route.fulfill(json=catalog_data(load(own_club).catalog))

    laptop = visit("log/")
    for page in (laptop, second):
        page.context.route("**/catalog.json", send_catalog)
    says(stranger := visit("log/", beside=second), "already has work by Ada. Is that you?")
    expect(stranger.locator("#timeline")).not_to_contain_text("Tea")
    hgd("submission", tmp_path / "1.txt", "--as", "Ada B")
    stranger.reload()
    says(stranger, "published")
    expect(stranger.locator("#timeline")).not_to_contain_text("Tea")
    expect(stranger.locator("#is-that-you")).to_have_count(0)

    open_backup(laptop, downloaded(visit("log/", beside=first), "Save a backup"))
    set_clock(laptop, "11:00")
    finished(visit("write/", beside=laptop), title="Jam")
    page = visit("hand-in/", beside=laptop)
    assert handed_in(page, tmp_path / "2.txt")["key"] == sent[0]["key"]
    expect(page.locator("#is-that-you")).to_have_count(0)
    address = page.get_by_text("Open the form").get_attribute("href")
    [for_github] = links_in(dict(parse_qsl(urlsplit(address).query))["link"])
    assert sent[0]["key"] not in address + for_github.model_dump_json()
    hgd("submission", tmp_path / "2.txt")
    games = load(own_club).games
    credits = [games[slug].meta.designers for slug in ("tea", "toast", "jam")]
    assert credits == [("Ada",), ("Ada B",), ("Ada",)]
