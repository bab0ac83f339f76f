"""`phrases.toml` as a module for browsers, which `make generated` writes."""

import json

from hgd.guesses.clues import phrase_data

SCRIPT = "tools/hgd/guesses/phrases.js"

_TEMPLATE = """\
// Generated from guesses/phrases.toml by `make generated`. Do not edit.

/**
 * @type {{numbers: string[], cleaning: string[][], terms: Record<string, string>,
 *   covers: Record<string, string[]>,
 *   rule: import("./clues.js").Meaning[]}}
 */
// biome-ignore format: generated
export const PHRASES = """


def phrases_script() -> str:
    return f"{_TEMPLATE}{json.dumps(phrase_data(), indent=1, ensure_ascii=False)};\n"
