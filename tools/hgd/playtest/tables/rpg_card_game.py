"""The hero and a monster, with their blows between them; or the treasure, after a battle."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hgd.engines.cards import CARD_NAMED, DIAMONDS, Card
from hgd.engines.games.rpg_card_game.run import HERO, Scene
from hgd.playtest.tables.cards import face, spoken, with_pips
from hgd.playtest.tables.colours import GOLD, IVORY, RED, SHADE
from hgd.playtest.tables.sight import Sight, Table
from hgd.playtest.tables.svg import MIDDLE, box, disc, part, spread, text

_HEIGHT = 408


def draw(sight: Sight[Scene]) -> Table:
    found = sight.view.found
    table = _treasure(sight, Card(DIAMONDS, found)) if found else _battle(sight)
    return table._replace(reword=with_pips)


def _battle(sight: Sight[Scene]) -> Table:
    scene = sight.view
    shapes = [
        _progress(scene),
        _fighter(sight, 1 - scene.seat, 58),
        box(MIDDLE, 170, 348, 160, SHADE),
    ]
    shapes += _blows(sight)
    if not scene.blows:
        shapes.append(text("♣ attacks, and ♠ defends", MIDDLE, 170, 15))
    shapes.append(_fighter(sight, scene.seat, 280))
    for card, x in zip(sorted(scene.hand), spread(len(scene.hand), 76), strict=True):
        move = next((each for each in sight.moves if each.endswith(f" {card.typed}")), None)
        label = f"{'Play' if move else 'You hold'} {spoken([card])}"
        shade = [box(x, 356, 64, 87, "#0005")] if sight.moves and not move else []
        shapes.append(part(label, face(card, x, 356, 64, bool(move)), *shade, move=move))
    task, suit = ("Defend", "spade")
    if scene.defence is not None:
        task, suit = f"Attack a defence of {scene.defence}", "club"
    if any(move.startswith("hide") for move in sight.moves):
        return Table(_HEIGHT, shapes, f"{task}. With no {suit}, tap any card to play it face down.")
    return Table(_HEIGHT, shapes, f"{task}: tap a {suit}.")


def _progress(scene: Scene) -> Element:
    label = f"Battle {scene.battle_number} of {scene.battles}"
    places = spread(scene.battles, min(18, 210 / scene.battles), 240)
    dots = [
        disc(x, 18, 4.5, GOLD if n < scene.battle_number else SHADE) for n, x in enumerate(places)
    ]
    return part(label, text(label, 12, 18, anchor="start"), *dots)


def _fighter(sight: Sight[Scene], seat: int, y: float) -> Element:
    scene, kings = sight.view, sight.view.kings[seat]
    foe = "Boss" if scene.battle_number == scene.battles else "Monster"
    name, level = ("Hero", scene.hero.level) if seat == HERO else (foe, scene.monster_level)
    life, full = max(scene.lives[seat], 0), scene.full_lives[seat]
    width = 270 * life / full
    return part(
        f"{name}, level {level}, with {life} of {full} life. {spoken(kings)}",
        text(f"{name}, level {level}", 12, y - 12, 15, IVORY, "start"),
        box(147, y + 12, 270, 20, SHADE),
        box(12 + width / 2, y + 12, width, 20, RED),
        text(f"♥\ufe0e {life} of {full}", 20, y + 12, 13, IVORY, "start"),
        *(face(king, 304 + 32 * place, y, 29) for place, king in enumerate(kings)),
        is_new=scene.lives[seat] != sight.before.lives[seat],
    )


def _blows(sight: Sight[Scene]) -> Iterator[Element]:
    """The last exchange stays on the left, while the next is made on the right."""
    blows = sight.view.blows
    for blow, x in zip(blows, (90, 90, 260) if blows[1:] else (260,), strict=False):
        y = 208 if blow.seat == sight.seat else 132
        deed = {None: "defends", 0: "blocked"}.get(blow.wound, f"deals {blow.wound}")
        yield part(
            f"{'Hero' if blow.seat == HERO else 'Monster'}: {spoken([blow.card])}, {deed}",
            face(blow.card, x - 34, y, 50),
            text(deed, x, y, 14, GOLD if blow.wound else IVORY, "start"),
            is_new=blow is blows[-1] and blows != sight.before.blows,
        )


def _treasure(sight: Sight[Scene], found: Card) -> Table:
    hero = sight.view.hero
    shapes = [
        _progress(sight.view),
        part(f"Treasure: {spoken([found])}", face(found, MIDDLE, 78, 58), is_new=not sight.begun),
        text("Treasure!", 136, 78, 17, GOLD, "end"),
        text(f"Kept so far: {sum(hero.treasure)}", 224, 78, anchor="start"),
        text(f"The hero's cards: level {hero.level}, life {hero.life}", MIDDLE, 238),
    ]
    for cards, y in ((hero.hearts, 288), (hero.play_cards, 362)):
        for card, x in zip(cards, spread(len(cards), 50), strict=True):
            trade = f"trade {card.typed} {sight.begun}"
            move = trade if trade in sight.moves else None
            label = f"{'Give up' if move else 'The hero has'} {spoken([card])}"
            shapes.append(part(label, face(card, x, y, 45, bool(move)), move=move))
    shapes += _offers(sight)
    if sight.begun:
        return Table(_HEIGHT, shapes, "Tap the card to give up for it.", {"": "Undo"})
    prompt = "Tap a card to convert the treasure into, or save up for a higher one."
    return Table(_HEIGHT, shapes, prompt, {"keep": "Keep the treasure"})


def _offers(sight: Sight[Scene]) -> Iterator[Element]:
    names = dict.fromkeys(move.split()[2] for move in sight.moves if move != "keep")
    for name, x in zip(names, spread(len(names), 57), strict=True):
        card = CARD_NAMED[name]
        if sight.begun in ("", name):
            label, move = f"Convert it to {spoken([card])}", None if sight.begun else name
            yield part(label, face(card, x, 172, 50, is_lit=True), move=move)
