from hypothesis import given, settings
from hypothesis import strategies as st

from hgd.markup.markdown import new_parser
from hgd.markup.plain_paragraphs import plain_paragraphs

FULL, QUICK = new_parser(), new_parser().use(plain_paragraphs)
PIECES = [
    *["word", "é", " ", "\n", "\n\n"] * 8,
    *"\t\r\xa0\u2028\"'!#&()*+-./1:<=>@[\\]_`|~",
    *("1. ", "2)", "- ", "---", "===", "```", "    ", "|-|", "~~", "&emsp;", "&amp;", "&#10;"),
    *("\\*", "\\[", "\\.", "\\-", "\\>", "https://a.example", "mailto:a@b.example", "[a]: b"),
    *("a  b\nc  d", "+--+", "─", "نرد", "01. ", "# of "),
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@settings(max_examples=2000)
def test_the_short_cut_gives_the_html_of_the_full_parser(text):
    assert QUICK.render(text) == FULL.render(text)


def test_a_run_of_plain_paragraphs_is_one_token():
    text = "Roll & move.\n1\\. Go.\n\n&emsp;Win, 50/50.\n\n- A list\n\nThe *end*."
    tokens = [token for token in QUICK.parse(text) if token.type == "plain"]
    assert [token.content for token in tokens] == ["Roll & move.\n1. Go.\n\n\u2003Win, 50/50."]
