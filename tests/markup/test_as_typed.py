"""Rules reach the reader as they were typed, and correct Markdown is still Markdown."""

import random

import pytest
from markdown_it import MarkdownIt

from hgd.markup.as_typed.questions import questions_in
from hgd.markup.markdown import new_parser
from hgd.markup.rendering import Surroundings, render
from typed_rules import LINES, PHRASES, in_node, made_up, shown_in, signs_of

DEEP = "\n".join(f"{'  ' * depth}- step {depth}" for depth in range(14))
SHOWN = {
    "2. Rain\n7. Sun\n8. Snow": '<ol start="2"><li>Rain</li><li value="7">Sun</li><li>Snow</li>',
    "1. a\n1. b\n1. c": "<ol><li>a</li><li>b</li><li>c</li>",
    f"{DEEP}\n\nMost points wins.": "- step 12<br />- step 13</li>",
    f"{'> ' * 30}deep\n\nThe end.": "<p>The end.</p>",
    "親は**「はい」**か**「いいえ」**で": "<strong>「はい」</strong>か<strong>「いいえ」",
    "*Roll 2*3 dice*": "<em>Roll 2*3 dice</em>",
    "|Roll|Result|\n|—-|—-|\n|1|A troll|big|": "<td>A troll</td><td>big</td>",
    "Go.\n\n\tThe first to pour wins.": "<p>The first to pour wins.</p>",
    "Go.\n\n    - one\n    - two": "<ul><li>one</li><li>two</li></ul>",
    "Roll   Result\n1      Troll": "<pre><code>Roll   Result1      Troll",
    "```\nA long sentence that may wrap on a phone.\n```": '<code class="wraps">A long',
    "6\tYou win it all, and may roll once more.\n5\tYou lose.": "<p>6\tYou win",
    "Go.\n\n\tOR\n\n\tAll of them are dead.": "<p>OR</p><p>All of",
    ">>> Roll ___1___ and ___2___": "<p>&gt;&gt;&gt; Roll ___1___ and ___2___</p>",
    "Most points wins.\n---": "<p>Most points wins.</p><hr />",
    "Go.[^1]\n\n[^1]: Not *you*.": "<p>Go.<sup>1</sup></p><p><sup>1</sup> Not <em>you</em>.</p>",
    "[^<b>]:": "<sup>&lt;b&gt;</sup>",
    "Use [Attack].\n\n[Attack]: 3": "<p>Use [Attack].</p><p>[Attack]: 3</p>",
    "Score width*height*depth.": "<p>Score width*height*depth.</p>",
    "Roll a die*\n*Any die\nand a card*\n*Not an ace": "die*<br />*Any die<br />and a card*<br",
    "- 2 if hurt\n\n- 2 dice": "<p>- 2 if hurt</p><ul><li>2 dice</li>",
    "Go:\n>North\n>South\n\n> 10 you win": "&gt;North<br />&gt;South</p><p>&gt; 10 you win",
    "< Luck wins\n> Luck loses\n\n> Wit wins\n< Wit loses": "&gt; Luck loses</p><p>&gt; Wit wins",
    " /\\_/\\\n+ \\__/ \\\n\nGo.": "<pre><code> /\\_/\\+ \\__/ \\</code></pre><p>Go.",
    "2d6 هو النرد": '<p dir="rtl">',
    "Say مرحبا to the table": '<p dir="ltr">',
}
CORRECT = [
    "- 2 dice\n- 1 pencil",
    "+ apples\n+ 2 pears\n  - ripe\n\n* * *",
    r"2\*3\*4, \_\_\_\_ and \[Attack]: 3" + "\n\n2\\. Rain\n7\\. Sun\n\\- 2 if hurt",
    "*d6*s, **3**d6, d**6**, ___both___, (*aside*), **?**, _(so)_, ~~no~~ `2*3*4`",
    "> Said\n> 3 times\n\n> 1. Quoted steps\n> 2. More",
    "Read:\n*Night falls,\nand the wolves wake.*\n\n\\_\\_\\_ / \\_\\_\\_\n\\_\\_",
    "Setup\n=====\n\nPlay\n---\n\n___",
    "[a][x] [y]\n\n[x]: suwena\n[unused]: https://a.example\n[y]: https://b.example 'Title'",
    "[//]: # (a comment)\n\nGo.",
    "| a | b |\n|:-:|--:|\n| 1 \\| 2 | - | |\n| - | - |",
    "~~~text\n|a|b|\n|—|\n+ 1 if\n![a](b c.png)\n[a]: 3\n~~~",
    "Go.\n\n    score = roll(2) and then some\n\n1.\tOne.\n\n\tStill the first step.",
    "Two spaces.  After a stop.\nSame place.  Not a column.",
]
ASKED = {
    "Roll.\n- 2 if you are hurt\n- 1 in the dark": [1],
    "- 2 if hurt ![](my cut.png)\n\nThen:\n- 1 per coin": [0, 3],
    "- 2 dice\n\n- Deal:\n- 2 if there are four of you": [],
    "+ 1 with help\n- 2 if hurt\n\n`a*b*c`\n```\n- 2 if hurt\n```": [],
}


def test_every_letter_digit_and_sign_comes_out_in_order():
    for typed, signs in map(made_up, range(600)):
        assert signs_of(shown_in(render(typed).html)) == signs, typed


def test_the_preview_is_the_same_even_for_a_jumble():
    pieces = [*PHRASES, *LINES, *SHOWN, *CORRECT, *"*_|-`>", *[" ", "    ", "\n", "\n\n"] * 20]
    jumbles = ["".join(random.Random(seed).choices(pieces, k=8)) for seed in range(600)]
    texts = [*SHOWN, *CORRECT, *jumbles, *(made_up(seed)[0] for seed in range(600))]
    for text, preview in zip(texts, in_node("markdown.js", "it.render(text)", texts), strict=True):
        assert preview == render(text).html, text


@pytest.mark.parametrize("typed", SHOWN, ids=range(len(SHOWN)))
def test_what_was_meant_is_shown(typed):
    assert SHOWN[typed] in str(render(typed).html).replace("\n", "")


def test_a_pictures_name_may_have_spaces():
    assert render("![Map](my map.png)", Surroundings("", ["my map.png"])).pictures == {"my map.png"}


@pytest.mark.parametrize("text", CORRECT)
def test_correct_markdown_is_read_as_markdown(text):
    usual = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    assert new_parser().render(text).replace(' class="wraps"', "") == usual.render(text)


def test_only_what_is_ambiguous_is_asked_and_the_editor_asks_the_same():
    asked = [list(questions_in(text)) for text in ASKED]
    assert [[question.line for question in each] for each in asked] == list(ASKED.values())
    call = "[...it.questionsIn(text)].map(Object.values)"
    in_editor = in_node("as-typed/questions.js", call, list(ASKED))
    assert in_editor == [list(map(list, each)) for each in asked]


def test_each_answer_settles_its_question():
    [question] = questions_in("- 2 if hurt\n- 1 if tired")
    assert shown_in(render(question.answers["Minus"]).html) == "-2 if hurt\n-1 if tired\n"
    assert "<li>2 if hurt</li>" in render(question.answers["A bullet"]).html
    assert not any(list(questions_in(text)) for text in question.answers.values())
