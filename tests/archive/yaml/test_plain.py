from hypothesis import given, settings
from hypothesis import strategies as st

from hgd.archive.yaml.plain import plain_fields
from hgd.archive.yaml.reader import parse_yaml

PIECES = [*"aaaaé7_王    ,:#?'\"[]{}-*&!|>%@\\~\t\xa0\x85\u2028", "null", "''", ", ", "---"]
words = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
scalars = st.builds(str.format, st.sampled_from(["a{}", "a{}b", "'{}'", '"{}"', "{}"]), words)
lists = st.lists(scalars, max_size=3).map(lambda items: f"[{', '.join(items)}]")
lines = st.builds("{}: {}\n".format, st.sampled_from(["title", "tags", "note"]), scalars | lists)
indented = st.builds(str.__add__, st.sampled_from(["  - ", "    ", "    ", "  ", "     "]), lines)
blocks = st.lists(indented, max_size=2).map(lambda rest: f"tags:\n  - id: a\n{''.join(rest)}")


@given(st.lists(lines | blocks, min_size=1, max_size=2).map("".join))
@settings(max_examples=1000)
def test_whatever_the_short_cut_takes_it_reads_as_the_full_reader_does(text):
    if (fields := plain_fields(text)) is not None:
        parsed = parse_yaml(text, "game.md")
        assert (fields, []) == (parsed.data, parsed.findings)


def test_it_takes_what_tools_write():
    text = "title: 'Tea: it''s on'\ntags: ['2018', card game]\nsource: https://a.example/#b\n"
    text += "entries:\n  - id: a\n    companions: [Bo]\n  - id: b\nday: 2024-05-11\n"
    assert plain_fields(text) == parse_yaml(text, "game.md").data
