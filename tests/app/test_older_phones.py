"""Reading, writing, logging and joining, without what iOS 15 or Chrome 90 lacks."""

from playwright.sync_api import expect

from bench.crowd import running_party
from visiting import finished, link_of, log, says, tap

OLDER = r"""
    for (const name of ["structuredClone", "CompressionStream", "DecompressionStream",
                        "HTMLDialogElement", "BroadcastChannel"]) window[name] = undefined;
    const lacking = new Map([
      [AbortSignal, "timeout any abort"],
      [Object, "hasOwn groupBy"],
      [Map, "groupBy"],
      [Promise, "withResolvers"],
      [URL, "canParse parse"],
      [Crypto.prototype, "randomUUID"],
      [Navigator.prototype, "locks"],
      [SubmitEvent.prototype, "submitter"],
      [HTMLFormElement.prototype, "requestSubmit"],
      [Object.getPrototypeOf(document.createElement("dialog")), "showModal show"],
      [String.prototype, "at isWellFormed toWellFormed"],
      [Array.prototype, "at findLast findLastIndex toSorted toReversed toSpliced with"],
    ]);
    for (const [owner, names] of lacking) for (const name of names.split(" ")) delete owner[name];
    window.RegExp = new Proxy(RegExp, {
      construct(real, [source, flags]) {
        if (/\(\?<[=!]/.test(source)) throw new SyntaxError(`No lookbehind: ${source}`);
        return new real(source, flags);
      },
    });
"""


def test_a_game_is_written_shared_read_and_logged(visit):
    ada = finished(visit("write/", OLDER), rules="For two players. Roll two dice.")
    assert ada.evaluate("[[].at, AbortSignal.timeout, DecompressionStream]") == [None] * 3
    says(bo := visit(link_of(ada), OLDER), "Roll two dice.")
    log(day := visit("log/", beside=bo), "Suwena")
    says(day, "Saved: Suwena")
    tap(day, "Choose what to publish")
    day.get_by_label("Yes, publish this").check()
    says(day, "Save the file")
    games = visit("games/?text=rummy", beside=bo)
    expect(games.locator("#games .card-title")).to_have_text(["Picket Rummy"])


def test_a_party_is_joined_and_an_hour_logged_there(phone, samples):
    with running_party() as party:
        (page := phone()).add_init_script(OLDER)
        page.goto(party.join)
        page.get_by_label("Your name").fill("Ada")
        tap(page, "Join", within="main")
        page.get_by_label("Which game?").fill("Suwena")
        tap(page, "Log it", within="main")
        expect(page.locator("main")).to_contain_text("Saved: Suwena")


def test_a_browser_that_cannot_run_a_page_is_told_why(visit):
    page = visit("write/", java_script_enabled=False)
    expect(page.get_by_text("at least iOS 15 or Chrome 90")).to_be_visible()
