"""A name belongs to a key. A file with no key goes by its name."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime

from hgd.archive.contents import Archive
from hgd.archive.memory import LONG_AGO, Holder, id_of, mark
from hgd.intake.changes import Sender
from hgd.intake.plans import Answers
from hgd_schemas.text import name_key
from hgd_tracker.entries import id_from, is_of


class People:
    """`ids` are those that the changes are about."""

    def __init__(self, archive: Archive, answers: Answers, ids: Collection[str]) -> None:
        self.holders, self._answers = dict(archive.memory.holders), answers.names
        self._keys: dict[str, set[str]] = defaultdict(set)  # by name, now or earlier in this plan
        for key, holder in self.holders.items():
            self._keys[name_key(holder.name)].add(key)
        credits = [(entry.person, entry.id) for entry in archive.catalog.published]
        for each in archive.writings:
            credits += [(name, id_of(each.meta, each.document.file)) for name in each.meta.creators]
        self._named = {name_key(name) for name, _ in credits}
        self._named_elsewhere = {name_key(name) for name, id_ in credits if id_ not in ids}

    def is_vouched_for(self, sender: Sender) -> bool:
        """Whether the maintainer has said that they are the person whom the archive knows."""
        return self._answers.get(sender.id, "") is None

    def wanted_by(self, sender: Sender, made: datetime) -> str:
        """The name that a sender's work should go under."""
        holder = self.holders.get(sender.key)
        if holder and (holder.typed == id_from(sender.name) or made < holder.changed):
            return holder.name
        is_current = holder or sender.route
        typed = sender.name if is_current else self.now_called(sender.name)
        return self._answers.get(sender.id) or typed

    def may_use(self, sender: Sender, name: str) -> bool:
        keys = self.keys_of(name)
        if not sender.key or self.is_vouched_for(sender) or keys & {sender.key, *sender.phone_keys}:
            return True
        if not sender.route:
            return not keys and name_key(name) not in self._named
        # A party keeps its own players apart, and knows whose its own ids are.
        is_held = any(self.holders[key].route != sender.route for key in keys)
        return not is_held and name_key(name) not in self._named_elsewhere

    def give(self, sender: Sender, name: str, made: datetime) -> None:
        holder = self.holders.get(sender.key)
        if sender.key and not (holder and made < holder.changed):
            changed, typed = LONG_AGO if sender.route else made, id_from(sender.name)
            self._put(
                sender.key, Holder(name=name, typed=typed, changed=changed, route=sender.route)
            )

    def keys_of(self, name: str) -> set[str]:
        holders = ((key, self.holders[key]) for key in self._keys[name_key(name)])
        return {key for key, holder in holders if holder.is_key and is_of(holder.name, name)}

    def now_called(self, name: str) -> str:
        """A name that was changed leads to the new one, until someone else holds it."""
        later = self.holders.get(mark(name))
        return later.name if later and not self.keys_of(name) else name

    def rename(self, old: str, new: str) -> None:
        for key, holder in list(self.holders.items()):
            if is_of(holder.name, old) or key == mark(new):
                # A party's database is renamed along with the archive.
                typed = id_from(new) if holder.route else holder.typed
                self._put(key, holder.model_copy(update={"name": new, "typed": typed}))
        self._put(mark(old), Holder(name=new, is_key=False))
        for named in (self._named, self._named_elsewhere):
            if name_key(old) in named:
                named.remove(name_key(old))
                named.add(name_key(new))

    def forget_all_but(self, names: Iterable[str]) -> None:
        """A name that the archive shows nowhere is not kept either."""
        kept = set(map(name_key, names))
        self.holders = {k: each for k, each in self.holders.items() if name_key(each.name) in kept}
        self._keys = defaultdict(set, {name: self._keys[name] for name in kept})

    def _put(self, key: str, holder: Holder) -> None:
        self.holders[key] = holder
        self._keys[name_key(holder.name)].add(key)
