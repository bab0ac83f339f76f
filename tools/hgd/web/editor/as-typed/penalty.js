// Apart from lines.js, so that the editor can tell if it has anything to ask without fetching that.

export const PENALTY = /^- +[\dd]+(?: points?)? (?:if|when|unless|per|for|to [a-z]+)\b/;
