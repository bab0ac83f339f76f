import pytest

from hgd.importers.hints import Heading, lift_warning, read_heading, says_sketch
from hgd.importers.people import names_in, without_addresses


@pytest.mark.parametrize(
    ("byline", "names"),
    [
        ("Ada Okoro & Bo Lind", ["Ada Okoro", "Bo Lind"]),
        ("Ada Okoro, Bo Lind, and Cy", ["Ada Okoro", "Bo Lind", "Cy"]),
        ("Ada Okoro, Ph.D.; Bo Lind, Jr.", ["Ada Okoro, Ph.D.", "Bo Lind, Jr."]),
        ("Ada Okoro, Ma Lin", ["Ada Okoro", "Ma Lin"]),
        ("Okoro, Ada", ["Okoro, Ada"]),
        ("Ada Okoro/Bo Lind", ["Ada Okoro", "Bo Lind"]),
        ("Inkwell/Ada Okoro", ["Inkwell/Ada Okoro"]),
        ("Kettle Press (Ada & Bo)", ["Kettle Press (Ada & Bo)"]),
        ("Ada <ada@mail.example>", ["Ada"]),
        ("ada@mail.example (Ada)", ["Ada"]),
        ("ada@mail.example", ["Anonymous"]),
        ("@ada", ["@ada"]),
        (" ", []),
    ],
)
def test_a_byline_names_each_person(byline, names):
    assert list(names_in(byline)) == names


def test_addresses_are_removed_and_lookalikes_are_not():
    text = "ada@mail.example, 192.0.2.7, 2001:db8::7. At 12:30:45, v1.2.3, 1.2.3.4.5."
    assert without_addresses(text, "?") == "?, ?, ?. At 12:30:45, v1.2.3, 1.2.3.4.5."


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Hourly Game Day (Ada Okoro) Game #2 Kettle Race", ("Kettle Race", "Ada Okoro", 2)),
        ("hourly game day (Ada (A.O.)): Game 12: 52", ("52", "Ada (A.O.)", 12)),
        ("Hourly Game Day (Ada) Game #3 – ...and Go", ("...and Go", "Ada", 3)),
        ("Hourly Game Day (Ada) Game #4", ("Game #4", "Ada", 4)),
        ("Hourly Game Day (Ada) Game for a wet day", ("Game for a wet day", "Ada", None)),
        ("Game #5. Spoons", ("Spoons", "", 5)),
        ("Game 7 of the Final", ("Game 7 of the Final", "", None)),
        ("Hourly Game Day is back", ("Hourly Game Day is back", "", None)),
    ],
)
def test_a_heading_gives_title_designer_and_number(text, parts):
    assert read_heading(text) == Heading(*parts)


def test_a_game_is_a_sketch_only_if_it_says_so():
    assert says_sketch("Spoons", ["Sketches"], "")
    assert says_sketch("Spoons (sketch)", [], "")
    assert says_sketch("Spoons", [], "Stack them.\n\nThis is only a sketch.")
    assert not says_sketch("Sketch Artist", ["sketching"], "This is a sketch comedy game.")


@pytest.mark.parametrize(
    ("body", "note", "rest"),
    [
        ("**Content warning:** wasps\n\nRun.", "wasps", "\n\nRun."),
        ("### ! Trigger Warnings !\n\n- wasps\n- ants\n\nRun.", "wasps, ants", "\n\nRun."),
        ("CW: wasps\nRun.", "wasps", "\nRun."),
        ("Run.\n\nContent note: wasps", "wasps", None),
        ("```\nContent warning: wasps\nRun.\n```", "wasps", None),
        ("Run.\n\nCW: pass clockwise", "", None),
        ("Content warnings are up to the table.", "", None),
    ],
)
def test_a_warning_is_moved_from_the_top_and_copied_from_elsewhere(body, note, rest):
    assert lift_warning(body) == (note, body if rest is None else rest)
