"""Games that are alike: they share words, tags or needs that few others have."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain
from math import log
from sys import intern

SHOWN = 3
_TELLING = 10  # how many of a game's traits are compared
_COMMONEST = 40  # A trait of more games says little, and would make the work quadratic.
_WORD = re.compile(r"[^\W\d_]{4,}")
_ADDRESS = re.compile(r"https?://\S+")

Traits = Mapping[str, int]  # each with how much of it the game has


def traits_of(title: str, rules: str, labels: Iterable[str]) -> dict[str, int]:
    """Its title's words and its repeated words, since one passing use is seldom the subject."""
    words = _WORD.findall(f"{title} {title} {_ADDRESS.sub('', rules)}".lower())
    counts = Counter([word.removesuffix("s") for word in words])
    repeated = {intern(word): min(count, 5) for word, count in counts.items() if count > 1}
    return repeated | {f"#{label}": 2 for label in labels}


def similar_games(games: Mapping[str, Traits]) -> dict[str, list[str]]:
    """A few slugs for each slug, the most alike first. Its neighbours make up any shortfall."""
    games_with = Counter(chain.from_iterable(games.values()))
    rarity = {
        trait: log(1 + len(games) / count)
        for trait, count in games_with.items()
        if 1 < count <= _COMMONEST
    }
    telling = {
        slug: sorted([(n * rarity[t], t) for t, n in traits.items() if t in rarity])[-_TELLING:]
        for slug, traits in games.items()
    }
    holders = defaultdict(list)
    for slug, traits in telling.items():
        for weight, trait in traits:
            holders[trait].append((slug, weight))

    slugs, similar = list(games), {}
    for at, slug in enumerate(slugs):
        scores: dict[str, float] = defaultdict(float)
        for weight, trait in telling[slug]:
            for other, theirs in holders[trait]:
                scores[other] += weight * theirs
        best = sorted(scores, key=scores.__getitem__, reverse=True)[: SHOWN + 1]
        near = slugs[max(at - SHOWN, 0) : at + SHOWN + 1]
        similar[slug] = [other for other in dict.fromkeys(best + near) if other != slug][:SHOWN]
    return similar
