"""A phone's way of merging records, as in app/store/edits.js. A test holds the two together."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import Any

from hgd_schemas.backups import Edit, Record

Fields = dict[str, Any]

_TOGETHER = ({"at", "day"}, {"mode", "game", "game_id"})


def fields_of(record: Record) -> Fields:
    values: dict[str, list[Any]] = {}
    for edit in record.edits:
        for name, value in edit.set.items():
            values.setdefault(name, []).append(value)
    fields = {name: _joined(name, each) for name, each in values.items()}
    return {name: value for name, value in fields.items() if value is not None}


def changes_to(before: Fields, after: Fields) -> Fields:
    names = {name for name in before | after if before.get(name) != after.get(name)}
    names = names.union(*(group for group in _TOGETHER if group & names))
    return {name: after.get(name) for name in sorted(names)}


def edited(id_: str, record: Record | None, changes: Fields, by: str, now: int) -> Record:
    earlier = record.edits if record else ()
    edit = Edit(by=by, at=max([now, *(each.at + 1 for each in earlier)]), set=changes)
    kept = (_keeping(each, each.set.keys() - changes) for each in earlier)
    return Record(id=id_, edits=_in_order([*kept, edit]))


def merged(ours: Record, theirs: Record) -> Record:
    edits = {
        (edit.by, edit.at): _unless_replaced(edit, other)
        for one, other in ((theirs, ours), (ours, theirs))
        for edit in one.edits
    }
    return Record(id=ours.id, edits=_in_order(list(edits.values())))


def without_cut_notes(theirs: Record, ours: Record, cut: Mapping[str, int]) -> Record:
    """`cut` has the notes that were replaced here, each with the second in which it was.

    A copy that came by a hand-in, or from an earlier release, left no edit to show that it was met.
    """
    met = {edit.by for edit in ours.edits}

    def is_cut(edit: Edit) -> bool:
        return edit.by not in met and edit.at // 1000 <= cut.get(str(edit.set.get("note")), -1)

    edits = (_keeping(e, e.set.keys() - {"note"}) if is_cut(e) else e for e in theirs.edits)
    return Record(id=theirs.id, edits=tuple(edits))


def _joined(name: str, values: list[Any]) -> Any:
    given = [each for each in values if each is not None] if name in _JOINERS else values[-1:]
    is_clash = any(each != given[0] for each in given)
    return _JOINERS[name](given) if is_clash else next(iter(given), None)


def _unless_replaced(edit: Edit, other: Record) -> Edit:
    seen = {each.at: each.set for each in other.edits if each.by == edit.by and each.at >= edit.at}
    return _keeping(edit, seen.get(edit.at, ())) if seen else edit


def _keeping(edit: Edit, names: Iterable[str]) -> Edit:
    kept = set(names)
    return edit.model_copy(update={"set": {k: v for k, v in edit.set.items() if k in kept}})


def _in_order(edits: list[Edit]) -> tuple[Edit, ...]:
    """Each device's last stays, to show how much has been seen."""
    edits = sorted(edits, key=lambda edit: (edit.at, edit.by))
    last = {edit.by: edit.at for edit in edits}
    return tuple(edit for edit in edits if edit.set or edit.at == last[edit.by])


def _every_text(between: str) -> Callable[[list[str]], str]:
    def join(values: list[str]) -> str:
        parts = (part for text in values for part in text.split(between) if part)
        marked = {_with_word_ends(part): part for part in parts}
        whole = (it for it in marked if not any(it in other for other in marked if other != it))
        return between.join(marked[it] for it in whole)

    return join


def _with_word_ends(text: str) -> str:
    """So that “win” is not found inside “twin”."""
    return re.sub(r"[^\W_]+", r"<\g<0>>", text)


def _every_item(lists: list[list[str]]) -> list[str]:
    return list(dict.fromkeys(item for each in lists for item in each))


def _every_version(lists: list[list[Fields]]) -> list[Fields]:
    versions = {(datetime.fromisoformat(v["at"]), v["text"]): v for each in lists for v in each}
    in_time = sorted(versions, key=lambda key: key[0])
    return [versions[key] | {"number": number} for number, key in enumerate(in_time, 1)]


_JOINERS: dict[str, Callable[[list[Any]], Any]] = {
    "note": _every_text("\n\n"),
    **dict.fromkeys(("title", "summary", "content_note"), _every_text(" / ")),
    **dict.fromkeys(("companions", "former_days", "materials", "inspired_by"), _every_item),
    "by": lambda lists: _every_item([lists[-1][:1], *(each[1:] for each in lists)]),
    "versions": _every_version,
}
