import html

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from hgd.markup.html_tags import plain_text
from hgd.markup.html_to_markdown import to_markdown
from hgd.markup.markdown import new_parser
from hgd_schemas.errors import BadInput

PARSER = new_parser()
PIECES = [
    *"*_`~\\[]()<>!#+-=|:&.\n ",
    *["**", "~~", "1.", "2) ", "\n\n", "    ", "---", "&amp;", "go", "é", "<a@b.example>"],
    *["https://dice.example/a_b_", "[x](y)", "[x]: y", "```", "\xa0"],
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
WRAPPINGS = [
    *["{}", "<b>{}</b>", "<i>{}</i>", "<s>{}</s>", "<span>{}</span>", "<code>{}</code>"],
    *["<p>{}</p>", "<h2>{}</h2>", "<pre>{}</pre>", "<blockquote>{}</blockquote>"],
    *['<a href="https://dice.example">{}</a>', "<ul><li>{}</li></ul>"],
    "<table><tr><td>{}</td></tr></table>",
]


def rendered(markup):
    return PARSER.render(to_markdown(markup)).replace("\n", "")


@given(st.lists(st.tuples(st.sampled_from(WRAPPINGS), TEXTS), max_size=4))
def test_any_text_shows_as_it_was_written(parts):
    markup = "".join(wrapping.format(html.escape(text)) for wrapping, text in parts)
    shown = BeautifulSoup(f"<div>{PARSER.render(to_markdown(markup))}", "lxml").get_text()
    assert "".join(shown.split()) == "".join("".join(text for _, text in parts).split())


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("Roll.\nMove.\n\nStop.", "<p>Roll.<br />Move.</p><p>Stop.</p>"),
        ("Roll.<br />\nMove.<br><br>Stop.", "<p>Roll.<br />Move.</p><p>Stop.</p>"),
        (
            "<b>Roll.</b>\n\n<b>Stop.</b>",
            "<p><strong>Roll.</strong></p><p><strong>Stop.</strong></p>",
        ),
        ("<i>Roll.\n\nStop.</i>", "<p><em>Roll.</em></p><p><em>Stop.</em></p>"),
        ("<p>Roll.<p>Stop.", "<p>Roll.</p><p>Stop.</p>"),
        ("1) Roll\n- 2\n# of dice", "<p>1) Roll<br />- 2<br /># of dice</p>"),
        ("Roll\n&nbsp;&nbsp;twice", "<p>Roll<br />\xa0\xa0twice</p>"),
        ("<b>Setup:</b>Deal", "<p><strong>Setup</strong>:Deal</p>"),
        ("<b>Ro</b><b>ll</b>", "<p><strong>Roll</strong></p>"),
        ("Say <your name> at <time>.", "<p>Say &lt;your name&gt; at &lt;time&gt;.</p>"),
        ("2<sup>6</sup> on the 2<sup>nd</sup>, d<sup>n</sup>", "<p>2⁶ on the 2nd, d^n</p>"),
        ("Go<script>alert(1)</script><style>p{}</style><!-- hush -->", "<p>Go</p>"),
        ('<a href="javascript:go()">Go</a> <a href="#top">up</a>', "<p>Go up</p>"),
        ("<code>1 a\n2 b</code>", "<pre><code>1 a2 b</code></pre>"),
        ("<s>a\n~b</s>", "<p><s>a</s><br /><s>~b</s></p>"),
        (
            "<ul><li>a<ol start=4><li>b</li></ol>c</li></ul>",
            '<ul><li><p>a</p><ol start="4"><li>b</li></ol><p>c</p></li></ul>',
        ),
        ("If x<y, go <!-- on", "<p>If x&lt;y, go &lt;!-- on</p>"),
        ("<h2>Pick a #</h2>", "<h2>Pick a #</h2>"),
        ("<dl><dt>Pip</dt><dd>A dot.</dd></dl>", "<p>Pip</p><p>A dot.</p>"),
        ("<pre>  a *b*\n\n```\n c</pre>", "<pre><code>  a *b*``` c</code></pre>"),
        (
            "<ol start=3>\n<li>Deal\n<ul>\n<li>five</li>\n</ul>\n</li>\n<li>Bid</li>\n</ol>",
            '<ol start="3"><li>Deal<ul><li>five</li></ul></li><li>Bid</li></ol>',
        ),
        ('Hi <img class="wp-smiley" alt=":)" src="https://b.example/s.gif">', "<p>Hi :)</p>"),
        (
            '<iframe src="https://v.example/1" title="How to play"></iframe>',
            '<p><a href="https://v.example/1">How to play</a></p>',
        ),
    ],
)
def test_html_keeps_its_shape(markup, expected):
    assert rendered(markup) == expected


def test_ordinary_punctuation_is_not_cluttered_with_backslashes():
    text = "Tick [x] if 2 + 2 = 4 - or snake_case, 5 > 3 & so on. <b>Then</b> - stop."
    assert to_markdown(text) == text.replace("<b>", "**").replace("</b>", "**")


def test_a_table_keeps_every_cell_in_its_column():
    table = """<table><caption>Loot</caption><colgroup><col></colgroup>
      <tr><th colspan=2>Roll</th></tr>
      <tr><td rowspan=2>1|2</td><td>a<br>b</td><td>c</td></tr>
      <tr><td>d</td><td>e</td></tr></table>"""
    assert to_markdown(table).split("\n") == [
        *["Loot", ""],
        *["| Roll | | |", "| --- | --- | --- |", r"| 1\|2 | a b | c |", "|  | d | e |"],
    ]


def test_a_linked_picture_becomes_links_that_do_not_nest():
    picture = '<img src="https://b.example/map (1).png">'
    alone = "[Picture: map (1).png](https://b.example/map%20%281%29.png)"
    assert to_markdown(f'<a href="https://b.example/big.png">{picture}</a>') == alone
    linked = to_markdown(f'<a href="https://shop.example">{picture}</a>')
    assert linked == f"{alone} ([link](https://shop.example))"


def test_deep_nesting_is_never_a_silent_loss():
    assert to_markdown("<span lang=en>" * 600 + "Roll.") == "Roll."
    with pytest.raises(BadInput, match="nested too deeply"):
        to_markdown('<div class="x">' * 2000 + "Roll.")


def test_a_title_loses_its_tags_and_keeps_its_placeholders():
    assert plain_text("<em>Tea</em> &amp; <noun>, cut&notch") == "Tea & <noun>, cut&notch"
