// The heaviest matching of a small bipartite graph, as in hgd_tracker/matching.py.

/** @typedef {{left: string, right: string, weight: bigint}} Edge */

/**
 * Swaps edges in and out along the path of largest gain (Bellman–Ford), until none gains.
 * @template {Edge} E
 * @param {E[]} edges
 */
export function heaviestMatching(edges) {
  /** @type {Set<Edge>} */
  const chosen = new Set();
  for (let path = bestPath(edges, chosen); path.length; path = bestPath(edges, chosen)) {
    for (const edge of path) if (!chosen.delete(edge)) chosen.add(edge);
  }
  return edges.filter((edge) => chosen.has(edge));
}

/**
 * @param {Edge[]} edges
 * @param {Set<Edge>} chosen
 */
function bestPath(edges, chosen) {
  const taken = new Set([...chosen].flatMap((edge) => [edge.left, edge.right]));
  const gains = new Map(edges.filter(({ left }) => !taken.has(left)).map(({ left }) => [left, 0n]));
  /** @type {Map<string, {edge: Edge, from: string}>} */
  const cameBy = new Map();
  for (let improved = true; improved; ) {
    improved = false;
    for (const edge of edges) {
      const [from, to, step] = chosen.has(edge)
        ? [edge.right, edge.left, -edge.weight]
        : [edge.left, edge.right, edge.weight];
      const [start, known] = [gains.get(from), gains.get(to)];
      if (start === undefined || (known !== undefined && known >= start + step)) continue;
      gains.set(to, start + step);
      cameBy.set(to, { edge, from });
      improved = true;
    }
  }
  let [exit, most] = ["", 0n];
  for (const { right } of edges) {
    const gain = gains.get(right) ?? 0n;
    if (!taken.has(right) && gain > most) [exit, most] = [right, gain];
  }
  const path = [];
  for (let step = cameBy.get(exit); step; step = cameBy.get(step.from)) path.push(step.edge);
  return path;
}
