"""Someone who hands in from home is a member like any other."""

import io
from datetime import UTC

from lxml import html

import hand_ins
from hgd.archive.loading import load
from hgd_tracker.clock import now_in, today_in
from partying import form_with


def test_they_are_on_the_wall_and_in_people_and_their_game_is_the_rooms(bo, organiser, samples):
    now, today, id_ = now_in(UTC).isoformat(), str(today_in(UTC)), hand_ins.ID
    game = hand_ins.game(at=now, day=today, versions=[{"number": 1, "at": now, "text": "Run."}])
    day = hand_ins.day(hand_ins.play("a", at=now), day=today)
    file = io.BytesIO(hand_ins.hand_in(games=[game], days=[day], key="a" * 32).encode()), "a.txt"
    shown = html.fromstring(organiser.post("organiser/hand-in", files=file).text)
    organiser.submit(shown.xpath("//form[.//*[@name='plan']]")[0])

    def publish():
        organiser.submit(form_with(organiser.page("organiser/publish"), "Publish"))
        return load(samples).games.get("kettle-race")

    assert [row[0] for row in bo.wall()] == ["Ada", "Bo"]
    assert "Kettle Race" in bo.text("wall")
    assert "Ada Yes, my hours 1" in organiser.text("organiser/")
    assert "Nothing to change" in organiser.text("organiser/publish")
    bo.post(f"room/{id_}/comments", comment="Fun", publish="yes")
    organiser.share(rules="Walk.", path="write?for=Ada", id=id_, version=1)
    record = publish()
    assert (record.body, [each.text for each in record.meta.comments]) == ("Walk.", ["Fun"])
    organiser.post(f"room/{id_}/hiding")
    assert publish() is None
