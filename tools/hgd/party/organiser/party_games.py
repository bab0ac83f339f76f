"""Making `content/games/` agree with the designers' and commenters' answers."""

from dataclasses import asdict
from datetime import date

from hgd.archive.contents import Record
from hgd.archive.documents import Document
from hgd.archive.edits import edited
from hgd.archive.findings import BadRecords
from hgd.archive.writer import ArchiveWriter
from hgd.party.room.comments import CommentStore
from hgd.party.room.games import GameStore, RoomGame
from hgd.party.room.photos import shown_in
from hgd.submissions.shared_writings import (
    Terms,
    record_with_id,
    take_back,
    take_comment,
    take_writing,
)
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import SharedComment, SharedGame
from hgd_schemas.records import Game
from hgd_tracker.store import Store


class PartyGames:
    def __init__(self, writer: ArchiveWriter, store: Store) -> None:
        self._writer, self._store, self._comments = writer, GameStore(store), CommentStore(store)
        self.games = self._store.all()
        self.published: dict[str, RoomGame] = {}  # by file
        self.notes: list[str] = []

    def update(self, day: date | None) -> None:
        """With a `day`, no other day's game is added. One that is refused holds up no other."""
        for game in self.games:
            self._remove_leftovers(game)
        for game in self.games:
            try:
                with self._writer.together():
                    self._update(game, may_add=day in (None, game.day))
            except BadInput as problem:
                findings = problem.findings if isinstance(problem, BadRecords) else ()
                why = " ".join(finding.message for finding in findings) or problem
                self.notes.append(f"“{game.title}” was left as it is. {why}")

    def _remove_leftovers(self, game: RoomGame) -> None:
        """A publish that was killed may have written a game's pictures, but not its record."""
        folder = self._writer.archive.root / game.file.removesuffix(".md")
        if not game.file or self._writer.read(game.file) is not None or not folder.is_dir():
            return
        names = self._store.picture_names(game.id) | {f"{n}.md" for n in range(1, game.version)}
        fields = {"designers": game.by, "date": game.day, "status": "full", "rights": "designer"}
        meta = Game.model_validate(fields | {"title": game.title})
        files = {name: folder / name for name in sorted(names)}
        self._writer.remove(Record(folder.name, meta, Document(game.file, ""), files))

    def _update(self, game: RoomGame, *, may_add: bool) -> None:
        record = record_with_id(self._writer.archive, game.id)
        if record and not game.file:
            raise BadInput(f"{record.document.file} has its id, and did not come from this party.")
        if not game.may_be_published:
            take_back(self._writer, game.id)
            return
        if not record and not may_add:
            return
        revisions = record.meta.revisions if record and isinstance(record.meta, Game) else ()
        if not record or max(len(revisions), 1) < game.version:
            terms = Terms(game.designers[0].permission)
            take_writing(self._writer, self._as_shared(game), terms)
        self._update_credits(game)
        self._update_comments(game)

    def _update_credits(self, game: RoomGame) -> None:
        """A name may be respelled, or the day given its event, with no new version."""
        if not (record := record_with_id(self._writer.archive, game.id)):
            return
        event = record.meta.event or self._writer.archive.catalog.event_on(game.day)
        if (record.meta.creators, record.meta.event) != (game.by, event):
            self._writer.update(record, edited(record, {"designers": game.by, "event": event}))
        self.published[record.document.file] = game

    def _update_comments(self, game: RoomGame) -> None:
        record = record_with_id(self._writer.archive, game.id)
        there = {c.id: (c.author, c.text) for c in record.meta.comments} if record else {}
        for comment in self._comments.on(game.id):
            publish = comment.publish and not comment.is_deleted
            if there.get(comment.id) != ((comment.author, comment.text) if publish else None):
                shared = SharedComment.model_validate(asdict(comment) | {"publish": publish})
                take_comment(self._writer, shared)

    def _as_shared(self, game: RoomGame) -> SharedGame:
        versions = self._store.versions(game.id)
        pictures = {n: self._store.picture(game.id, n) for n in shown_in(versions[-1].text)}
        return SharedGame.model_validate(
            asdict(game.details)
            | {"id": game.id, "by": game.by, "at": game.at, "day": game.day}
            | {"pictures": [{"name": n, "data": data} for n, data in pictures.items() if data]}
            | {"versions": [vars(each) | {"note": each.note or None} for each in versions]}
        )
