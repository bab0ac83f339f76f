"""Which database holds an archive's party.

The two share a random id, so they find each other wherever either is moved. The first club on a
computer has its usual database, and any other gets one of its own beside that.
"""

import re
from pathlib import Path

from hgd.files import read_text, write_whole
from hgd.party.database import PartyStore
from hgd_schemas.errors import BadInput
from hgd_tracker.catalog import Catalog
from hgd_tracker.database import writing
from hgd_tracker.entries import new_id
from hgd_tracker.store import Store

ID_FILE = "content/.club"

_CLUB, _FOLDER = "party club", "party folder"
_PUBLISHED = "SELECT id FROM games WHERE file != '' UNION SELECT id FROM published_entries"


def own_database(usual: Path, root: Path) -> Path | None:
    """The database of a club that is not this computer's first."""
    club = _id_in(root)
    return path if club and (path := _beside(usual, club)).exists() else None


def find_party(usual: Path, root: Path, catalog: Catalog) -> Path:
    """Where the archive's party is, or would be if it held one."""
    if own := own_database(usual, root):
        return own
    for path in (*sorted(usual.parent.glob("clubs/*.db")), usual):
        if not path.exists():
            return path
        with PartyStore.open(path) as store:
            if _is_party_of(store, root, catalog):
                return path
    return _beside(usual, _id_in(root) or new_id())


def is_bound(path: Path, root: Path) -> bool:
    if not ((club := _id_in(root)) and path.exists()):
        return False
    with Store.open(path) as store:
        return store.setting(_CLUB) == club


def refuse_anothers(path: Path, root: Path, catalog: Catalog) -> None:
    """A database that was asked for by name is used, unless it is known to be another club's."""
    with PartyStore.open(path if path.exists() else None) as store:
        if (club := store.setting(_CLUB)) and not _is_party_of(store, root, catalog):
            raise BadInput(
                f"{path} holds another club's party. Give another --db, or leave it out. If this "
                f"is that club's archive, write {club} in the file {ID_FILE}."
            )


def bind(path: Path, usual: Path, root: Path) -> None:
    """Give the party and the archive their one id."""
    is_beside = path == _beside(usual, path.stem)
    with PartyStore.open(path) as store, writing(store.db):
        if not (club := store.setting(_CLUB)):
            store.set_setting(_CLUB, club := _id_in(root) or (path.stem if is_beside else new_id()))
            if is_beside:
                # A browser keeps one cookie of a name for an address, which two clubs may share.
                store.set_setting("party cookie", f"hgd-party-{club}")
                _bring_own_hours(usual, store)
        store.set_setting(_FOLDER, str(root))
        if club != _id_in(root):
            write_whole(root / ID_FILE, f"{club}\n".encode())


def _is_party_of(store: Store, root: Path, catalog: Catalog) -> bool:
    theirs, ours = store.setting(_CLUB), _id_in(root)
    if theirs and ours:
        return theirs == ours
    # An earlier release gave no id, and git may have lost it. What was published still tells.
    if store.setting(_FOLDER) == str(root):
        return True
    if _is_remembered(store, root):
        return True
    ids = {game.id for game in catalog.games.values()} | {each.id for each in catalog.published}
    published = {id_ for (id_,) in store.db.execute(_PUBLISHED)}
    if (
        published & ids
        and theirs
        and _id_in(folder := Path(store.setting(_FOLDER) or "")) == theirs
    ):
        raise BadInput(  # an earlier release let two clubs publish from one database
            f"The party of {folder} has published here too. If this is the same club, copy "
            f"{ID_FILE} from there. If it is another, write {new_id()} in that file."
        )
    return bool(published & ids) or not (theirs or published)


def _is_remembered(store: Store, root: Path) -> bool:
    """By its players' keys, as a game's id may also have been handed in to another club."""
    from hgd.archive.loading import load  # slow to import, and `hgd log` comes through this file
    from hgd.party.members.players import key_of

    holders = load(root).memory.holders
    return any(key_of(id_) in holders for (id_,) in store.db.execute("SELECT id FROM players"))


def _bring_own_hours(usual: Path, store: Store) -> None:
    """Commands in this archive use its database from now on, and should miss nothing."""
    with Store.open(usual if usual.exists() else None) as first:
        if me := first.setting("me"):
            at_a_party = {id_ for (id_,) in first.db.execute("SELECT id FROM sends")}
            mine = (e for e in first.entries() if e.person == me and e.id not in at_a_party)
            store.save(mine, f"copying {me}'s hours")
            store.set_setting("me", me)


def _id_in(root: Path) -> str | None:
    path = root / ID_FILE
    found = path.is_file() and re.search("[0-9a-f]{16}", read_text(path))
    return found[0] if found else None


def _beside(usual: Path, club: str) -> Path:
    return usual.parent / "clubs" / f"{club}.db"
