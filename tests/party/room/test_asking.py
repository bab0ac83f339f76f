"""With no scripts, the party asks about a doubtful dash before it shares a game."""

from lxml import html


def test_each_question_is_asked_and_its_answer_is_kept(ada):
    reply = ada.post("write", title="Ouch", rules="- 2 if hurt\r\n\r\nBring:\r\n- 1 per player")
    for asked, meaning in (("- 2 if", "Minus"), ("- 1 per", "A bullet")):
        assert f"“{asked}…” a minus" in reply.text
        assert not ada.party.store.entries()
        [form] = html.fromstring(reply.text).find_class("editor")
        reply = ada.post("write", **dict(form.form_values()), meaning=meaning)
    shown = ada.get(reply.location).text
    assert "<p>-2 if hurt</p>" in shown
    assert "<li>1 per player</li>" in shown
