// hatch_build.py makes phrases.js from phrases.toml, which explains each field.
export const PHRASES: {
  numbers: string[];
  cleaning: string[][];
  terms: Record<string, string>;
  covers: Record<string, string[]>;
  rule: import("./clues.js").Meaning[];
};
