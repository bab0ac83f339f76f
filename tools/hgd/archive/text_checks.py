"""Checks on what a record's text and fields will really show."""

from collections.abc import Iterator

from hgd.archive.contents import Record
from hgd.archive.findings import Finding
from hgd.markup.as_typed.questions import questions_in
from hgd.markup.limits import why_too_costly
from hgd_schemas.records import Writing

# Earlier templates had these, and links to them are still about.
_EXAMPLES = {
    "summary": "One sentence that makes people want to play.",
    "content_note": "Anything that readers should know first.",
}


def examples_left_in(record: Record[Writing]) -> Iterator[Finding]:
    for field, example in _EXAMPLES.items():
        if getattr(record.meta, field) == example:
            message = "This is the template's example. Put your own words here, or remove the line."
            yield record.document.finding((field,), message)


def markdown_advice(record: Record[Writing]) -> Iterator[Finding]:
    document = record.document
    questions = () if why_too_costly(record.body) else questions_in(record.body)
    for line, words, _, answers in questions:
        ways = (f"{meaning}: write “{text.splitlines()[0]}”." for meaning, text in answers.items())
        message = " ".join([words, *ways])
        yield Finding(document.file, document.body_line + line, message, "advice")
