// Stars that multiply or mark a note, blanks, and emphasis with no spaces, as in as_typed/marks.py.

const RUN = /\*+|_+|~{3,}|`/y;
const CJK = /[\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]/;
const LETTER = "A-Za-z\xc0-\u1fff";
const ONLY_TEXT = new RegExp(
  String.raw`^(?:.(?:\*{4}|_{4}|~)|[${LETTER}]\x60[${LETTER}]|[0-9)]\*\*[0-9]` +
    String.raw`|[0-9)\]%${LETTER}\u3040-\u9fff]\*[-$]?[0-9]|[0-9)\]]\*[(\[])`,
  "s",
);
const STOP = String.raw`(?:[)\]},;:!?/]|\.(?!\.)|["”'’](?![0-9A-Za-z])|['’]s|-[a-z])`;
const OPENS_NOTHING = new RegExp(
  String.raw`^(?:(?:.__+|[^ \n][*_])${STOP}|.___[0-9]|[0-9)\]%?¼-¾${LETTER}]\*[^*])`,
  "s",
);
const NOTE = /\n\*+[^*\n]+$/my;

/** @param {import("../../vendor/markdown-it.js").MarkdownIt} parser */
export function marksAsTyped(parser) {
  parser.inline.ruler.before("backticks", "marks", (state, silent) => {
    const { src, pos, posMax } = state;
    RUN.lastIndex = pos;
    const run = RUN.exec(src)?.[0].slice(0, posMax - pos);
    if (silent || !run) return false;
    const [before, end] = [src[pos - 1] ?? " ", pos + run.length];
    const after = src.slice(end, Math.min(end + 2, posMax)) || " ";
    if (ONLY_TEXT.test(before + run + after)) {
      state.pending += run;
    } else if (run === "`") {
      return false;
    } else {
      let { can_open: open, can_close: close, length } = state.scanDelims(pos, run[0] === "*");
      if (run[0] === "*" && CJK.test(before + after[0]))
        [open, close] = [/\S/.test(after[0]), /\S/.test(before)];
      NOTE.lastIndex = pos - 1;
      const isNote = state.delimiters.length > 0 && NOTE.test(src);
      open &&= !isNote && !OPENS_NOTHING.test(before + run + after);
      for (const mark of run) {
        state.push("text", "", 0).content = mark;
        const token = state.tokens.length - 1;
        state.delimiters.push({ marker: mark.charCodeAt(0), length, token, end: -1, open, close });
      }
    }
    state.pos = end;
    return true;
  });
}
