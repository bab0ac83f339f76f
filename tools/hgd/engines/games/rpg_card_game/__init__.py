"""The RPG card game: a hero's run through ten battles, with treasure between them."""

from collections.abc import Sequence
from random import Random

from hgd.engines.bots import best_of
from hgd.engines.cards import CARD_NAMED, CLUBS, DIAMONDS, KING, SPADES, Card, shown
from hgd.engines.games.rpg_card_game.battle import DART, TURN_LIMIT, damage
from hgd.engines.games.rpg_card_game.run import LEVEL_GAPS, Character, Scene, set_out
from hgd.engines.protocol import Bot, Engine, Move, Option, Ruling


def fight_well(scene: Scene, moves: Sequence[Move], chance: Random) -> Move:
    def worth(move: Move) -> float:
        if scene.found:
            return _might(scene.hero.enriched(scene.found, move))
        verb, name = move.split()
        card = CARD_NAMED[name]
        if verb == "hide":
            return -_use_of(card)
        if scene.defence is None:
            return card.rank
        wound = damage(card, scene.kings[scene.seat], scene.defence)
        # Of two cards that do as much, the better is saved for a weaker defence.
        return min(wound, scene.lives[1 - scene.seat]) - card.rank / 100

    return best_of(moves, worth, chance)


def _might(hero: Character) -> float:
    """Monsters grow with the hero's level, so a rank that does no work is a burden."""
    clubs = [_use_of(card) for card in hero.play_cards if card.suit == CLUBS]
    spades = [_use_of(card) for card in hero.play_cards if card.suit == SPADES]
    balance = min(len(clubs), 3) + min(len(spades), 3)
    return hero.life + 1.5 * sum(clubs) + sum(spades) + 5 * balance - 8 * hero.level


def _use_of(card: Card) -> int:
    return 3 if card == DART or card.rank == KING else card.rank


def draw(scene: Scene) -> str:
    hero, is_boss = scene.hero, scene.battle_number == scene.battles
    lines = [f"Battle {scene.battle_number} of {scene.battles}" + ": the boss" * is_boss]
    levels = (hero.level, scene.monster_level)
    for seat, name in enumerate(("Hero", "Monster")):
        life, kings = max(scene.lives[seat], 0), shown(scene.kings[seat])
        lines.append(f"{name:<8} level {levels[seat]}  life {life:>2} {'#' * life}  {kings}")
    if scene.found:
        kept = sum(hero.treasure) or "none"
        lines.append(f"The hero's cards: {shown(hero.hearts)} | {shown(hero.play_cards)}")
        lines.append(f"Treasure found: {Card(DIAMONDS, scene.found)}. Kept so far: {kept}.")
    elif min(scene.lives) > 0:
        task = (
            "Defend." if scene.defence is None else f"Attack, against a defence of {scene.defence}."
        )
        lines.append(f"Your hand: {shown(sorted(scene.hand))}. {task}")
    return "\n".join(lines)


ENGINE = Engine(
    start=set_out,
    roles=lambda _: ("Hero", "Monsters"),
    draw=draw,
    bots={"good": Bot("Hits as hard as it can, and builds up without wasting levels.", fight_well)},
    length_in="battles",
    has_secrets=True,
    usual_games=200,
    how_to_move=(
        "Type a card, such as `3s`. Without the suit that you need, the card goes face down "
        "(`hide`). With treasure, type `keep`, or the card to give up and the one to get: "
        "`trade 2c 5c`."
    ),
    caveat=(
        "The game is a sketch, and house rulings fill much of it. Above all, the monsters are "
        "dealt at random: a person who built them to win would give the hero a far harder time."
    ),
    options=(
        Option(
            "monsters",
            "weaker",
            tuple(LEVEL_GAPS),
            "Whether they are a level below the hero, as written, or at or a level above.",
        ),
        Option("battles", "10", range(1, 21), "Which monster is the boss."),
    ),
    rulings=(
        Ruling(
            "The newer sizes apply: seven play cards, and a level for each full 10 points of rank, "
            "counting treasure. An ace counts 1 and a blank nothing."
        ),
        Ruling("Fighters take turns, since the designer never says how to play at the same time."),
        Ruling(
            "The draw for first attack is also repeated when neither of two equal cards is a club."
        ),
        Ruling(
            "You have to use the right suit when you have it. The attacker sees the defence before "
            "choosing, and a strong defence heals nobody."
        ),
        Ruling(
            "A king goes down as soon as you are to play, and stays until the battle ends. It does "
            "nothing for a face-down card, or for the dart."
        ),
        Ruling("A jack is a plain 11 and a queen a plain 12.", house=True),
        Ruling(
            "Treasure is picked unseen. A new heart pushes out a heart, and a new club or spade "
            "pushes out either."
        ),
        Ruling(
            "What the hero keeps is one total, capped at 13. A later find is converted alone, or "
            "together with that whole total."
        ),
        Ruling(
            "Nobody builds the monsters. Each is picked by lot from all the characters of the "
            "right level, which is never less than 1.",
            house=True,
        ),
        Ruling("The hero starts each battle unhurt, and meets the boss in the tenth.", house=True),
        Ruling(
            f"After {TURN_LIMIT} turns the hero moves on empty-handed. Against the boss, that is a "
            "drawn game.",
            house=True,
        ),
        Ruling(
            "Only the challenge is played. The designer left no scenarios and no way out to fight."
        ),
    ),
)
