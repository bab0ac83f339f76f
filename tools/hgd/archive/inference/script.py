"""`phrases.toml` as a module for browsers, which `make generated` writes."""

import json

from hgd.archive.inference.clues import phrase_data

SCRIPT = "tools/hgd/web/inference/phrases.js"

_TEMPLATE = """\
// Generated from archive/inference/phrases.toml by `make generated`. Do not edit.

/**
 * @type {{numbers: string[], cleaning: string[][], terms: Record<string, string>,
 *   covers: Record<string, string[]>,
 *   rule: import("./clues.js").Meaning[]}}
 */
// biome-ignore format: generated
export const PHRASES = """


def phrases_script() -> str:
    return f"{_TEMPLATE}{json.dumps(phrase_data(), indent=1, ensure_ascii=False)};\n"
