"""Every route together, in random steps. intake_world.py has the steps."""

import random
import re
import shutil

import pytest

from hgd.archive.checks import load_checked
from hgd.party.organiser import publishing
from intake_world import World
from support import add_event, empty_archive, files_in

STEPS = 40


def words_in(texts):
    return set(re.findall(r"Z\d+q", str(texts)))


def agreed_words(world):
    return words_in([each.words for id_, each in world.agreed.items() if world.is_published(id_)])


def words_built(folder):
    built = (path for path in folder.rglob("*.*") if not {"pagefind", "assets"} & {*path.parts})
    return words_in([path.read_bytes() for path in built])


def require_as_agreed(world, pages):
    archive = load_checked(world.root)
    published = {id_: each for id_, each in world.agreed.items() if world.is_published(id_)}
    assert words_in(files_in(world.root)) == agreed_words(world)

    shutil.rmtree(pages, ignore_errors=True)
    world.hgd("build", "--markdown", pages)
    assert words_built(pages) == agreed_words(world)

    owners = {entry.id: entry.person for entry in archive.catalog.published}
    for game in (each.meta for each in archive.games.values()):
        [owners[game.id or game.title]] = game.designers
        owners |= {comment.id: comment.author for comment in game.comments}
    assert owners == {id_: each.owner.name for id_, each in published.items()}


def contents_of(root):
    """All but the slugs, which go to whichever title came first."""
    archive = load_checked(root)
    games = {
        each.meta.id: (
            each.meta,
            each.body,
            {n: p.read_text() for n, p in each.attachments.items()},
        )
        for each in archive.games.values()
    }
    return games, sorted(log.document.yaml for log in archive.logs)


@pytest.mark.parametrize("seed", range(2))
def test_the_archive_holds_just_what_its_owners_agreed_to(root, tmp_path, hgd, seed):
    chance = random.Random(seed)
    world = World(root, tmp_path, chance, hgd)
    store = world.app.extensions["party"].store
    on_phones = {world.write: 4, world.log: 3, world.comment: 3, world.change: 9}
    on_phones |= {world.copy_to_other_device: 3, world.change_name: 1}
    on_phones |= {world.share_at_party: 1, world.answer_at_party: 2}
    steps = {world.hand_in: 10, world.take_in: 5, world.take_anothers_work: 1, world.rename: 1}
    steps |= {world.email: 1, world.publish_own_hours: 1}
    steps[lambda: world.take_down(load_checked(root))] = 1
    steps[lambda: world.publish_party(lambda: publishing.apply(root, store))] = 3
    for number, step in enumerate(chance.choices([*steps], [*steps.values()], k=STEPS), 1):
        for action in chance.choices([*on_phones], [*on_phones.values()], k=4):
            action()
        step()
        require_as_agreed(world, tmp_path / "pages")
        if number in (STEPS // 2, STEPS):  # the second build must also clear up after the first
            hgd("build")
            assert words_built(root / "site") == agreed_words(world)

    results = []
    for size in (len(world.files), 3, 1):
        add_event(other := empty_archive(tmp_path / f"in-{size}s"))
        sams = [file.path for file in world.files if file.person is world.other_sam]
        if sams:
            hgd("submission", sams[0], "--as", "Sam B", "--archive", other)
        files = chance.sample([file.path for file in world.files], len(world.files))
        for at in range(0, len(files), size):
            hgd("submission", *files[at : at + size], "--archive", other)
        results.append(contents_of(other))
    assert results[0] == results[1] == results[2]
    assert len(results[0][0]) > 2
