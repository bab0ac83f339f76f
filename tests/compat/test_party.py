"""A program written for the released party still runs one."""

from datetime import UTC, date
from importlib import import_module

from markupsafe import Markup

from hgd.archive.loading import load
from hgd_tracker.store import Store
from partying import DAY, Client


def test_a_party_on_a_programs_own_shelf(samples, tmp_path):
    class OwnShelf:
        catalog = load(samples).catalog

        def rules(self, slug):
            return Markup(f"<p>How to play {slug}</p>")

    create_app = import_module("hgd_tracker.party.app").create_app
    app = create_app(tmp_path / "hours.db", shelf=OwnShelf, origin="http://127.0.0.1", zone=UTC)
    ada = Client(app, "Ada")
    assert "Saved: Suwena" in ada.text(f"?saved={ada.log()}")
    assert "How to play suwena" in ada.text("rules/suwena")
    assert app.extensions["party"].shelf().catalog is OwnShelf.catalog


def test_wishes_and_withdrawals():
    old, day = import_module("hgd_tracker.party.guests"), date.fromisoformat(DAY)
    with Store.open(None) as store:
        guests = old.Guests(store)
        guests.join("Ada", UTC, "token")
        ada = guests.holder_of("token")
        guests.set_wish(ada, day, publish=False, notes=False)
        assert guests.wishes() == guests.withdrawals() == []
        guests.set_wish(ada, day, publish=True, notes=True)
        assert guests.wishes(day) == [old.Wish("Ada", day, notes=True)]
        guests.set_wish(ada, day, publish=False, notes=False)
        assert (guests.wishes(), guests.withdrawals()) == ([], [("Ada", day)])
