"""Maximum-weight bipartite matching, by longest augmenting paths, in whole numbers."""

from collections import Counter
from collections.abc import Hashable, Sequence

Edge = tuple[Hashable, Hashable, int]  # a left end, a right end, and a weight above 0
_Node = tuple[str, Hashable]


def heaviest_matching(edges: Sequence[Edge]) -> set[int]:
    """The positions of the edges that weigh most in all, no two of them sharing an end."""
    ends = [(("left", left), ("right", right)) for left, right, _ in edges]
    uses = Counter(end for pair in ends for end in pair)
    contested = {
        i: (left, right, edges[i][2])
        for i, (left, right) in enumerate(ends)
        if uses[left] + uses[right] > 2
    }
    chosen: set[int] = set()
    while path := _best_path(contested, chosen):
        chosen ^= path
    return chosen | (set(range(len(edges))) - contested.keys())


def _best_path(edges: dict[int, tuple[_Node, _Node, int]], chosen: set[int]) -> set[int]:
    """The edges to swap in and out for the largest gain (Bellman–Ford), if any is a gain."""
    taken = {end for i in chosen for end in edges[i][:2]}
    gain = {left: 0 for left, _, _ in edges.values() if left not in taken}
    came_by: dict[_Node, tuple[int, _Node]] = {}
    improved = True
    while improved:
        improved = False
        for i, (left, right, weight) in edges.items():
            start, end, step = (right, left, -weight) if i in chosen else (left, right, weight)
            if start in gain and (end not in gain or gain[start] + step > gain[end]):
                gain[end], came_by[end], improved = gain[start] + step, (i, start), True
    exits = [right for _, right, _ in edges.values() if right not in taken and right in gain]
    node = max(exits, key=gain.__getitem__, default=None)
    path: set[int] = set()
    if node is not None and gain[node] > 0:
        while node in came_by:
            i, node = came_by[node]
            path.add(i)
    return path
