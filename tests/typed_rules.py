"""Rules as people type them, made up from a seed, and what of them has to reach a reader."""

import json
import random
import re
import subprocess

from lxml import html

from hgd.web import PACKAGE

WORDS = ["roll", "two", "dice", "Ada", "wins", "café", "the", "highest", "card", "Łódź", "🎲"]
# In these, every letter, digit and sign counts. « and » are emphasis, and ¶ marks are Markdown's.
PHRASES = [
    *(
        "2*3*4",
        "d6*10",
        "STR*2",
        "(a+b)*2*(c)",
        "3 * 4",
        "2**3",
        "STR*DEX*LUCK",
        "a*b*c",
        "die*",
        "5%*2",
        "1d6+2",
    ),
    *("x<y", "7>5", "<your name>", "a=b", "1/2", "-3", "+1", "10-15", "[Attack]", "[Roll](twice)"),
    *("(____)", '"___"', "_____", "*****", "(*)", "don`t", "R&D", "12:00", "snake_case_name"),
    *("«never»", "親は«「はい」»か", "#1", "~5", "^2", "https://a.example/x_y to", "[^1]"),
]
LINES = [
    *("- - - - - - - - - - cut here - - - - - - - - - -", "~~~ Part two ~~~", "~~~~~~~~~~"),
    *("[Attack]: 3", "[Map]: https://a.example/map ", "[Hit]: 1/2 (at least)", "> 10: you win"),
    *(">= 7 hits", ">>> GO <<<", "* * * Act two * * *", "# of players: 3", "+ 1 for luck"),
    *("[^1]: Only once.", "[^note]: Never used.", "_ _ _ _ _", "00. Nothing", "+", "¶## Setup"),
    "+ 1 if you have help\n- 2 if you are hurt",
    *("- 2 if hurt", ">North", "> 10 wins", "< Luck wins\n> Luck loses", "*Any die\n**Any card"),
    "+ fast\n- fragile",
    "¶- + 1 with help\n¶- - 2 when hurt",
    "Roll   Result\n1      A troll\n10     A goat",
    "¶```Roll twice\n+ 1 > 0\n¶```",
    "\n".join(f"{'  ' * depth}¶- step {depth}" for depth in range(8)),
]


def made_up(seed):
    """Some rules, and the letters, digits and signs that must come out of them."""
    chance = random.Random(seed)

    def sentence():
        rest = chance.choices(WORDS + PHRASES, k=chance.randint(1, 6))
        return " ".join([chance.choice(WORDS), *rest]) + chance.choice(["", ".", "!", ":"])

    def lines(start):
        return "\n".join(start() + sentence() for _ in range(chance.randint(1, 4)))

    def table():
        rule = "|" + chance.choice(["¶---|", "—¶-|", " – |"]) * chance.randint(1, 3)
        rows = [[sentence() for _ in range(chance.randint(1, 4))] for _ in range(3)]
        head, *body = (f"| {' | '.join(row)} |" for row in rows)
        return "\n".join([head, rule, *body])

    kinds = [
        lambda: lines(lambda: ""),
        lambda: lines(lambda: chance.choice(["\t", "    ", "•\t", "\to\t", "a.\t"]) + "Then "),
        lambda: lines(lambda: "¶- "),
        lambda: lines(lambda: f"{chance.randint(2, 20)}. "),
        lambda: chance.choice(LINES),
        lambda: chance.choice(LINES),
        table,
    ]
    blocks = [f"{chance.choice(kinds)()}\n\n{sentence()}" for _ in range(chance.randint(1, 5))]
    marked = "\n\n".join(blocks)
    typed = re.sub("[«»]", "**", marked.replace("¶", ""))
    return typed, signs_of(re.sub("¶[-#`]+", "", marked))


def signs_of(text):
    """A caret is a sign, except in the label of a footnote, which is shown raised instead."""
    return "".join(re.findall(r"[^\W_]|[-+*/=<>^%]|_{3,}", text.replace("[^", "")))


def shown_in(markup):
    """What a browser shows, with the numbers that it puts before a list's items."""
    page = html.fragment_fromstring(str(markup), create_parent=True)
    for numbered in page.iter("ol"):
        number = int(numbered.get("start", 1)) - 1
        for item in numbered:
            number = int(item.get("value", number + 1))
            item.text = f"{number}. {item.text or ''}"
    return page.text_content()


def in_node(module, call, texts):
    """The result of `call` for each `text`, where `it` is one of the editor's modules."""
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import * as it from "{(PACKAGE / "web/editor" / module).as_uri()}";
        console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((text) => {call})));"""
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(texts).encode()))
