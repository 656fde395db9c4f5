// Enough of RON and JSON to colour, indent and complete a rig.

import { StreamLanguage } from "@codemirror/language";

/** @type {StreamLanguage<{comments: number, indents: number[]}>} */
export const rigLanguage = StreamLanguage.define({
  // `indents` has, for each open bracket, the indentation of its line.
  startState: () => ({ comments: 0, indents: /** @type {number[]} */ ([]) }),

  token(stream, state) {
    if (stream.match("/*")) state.comments++;
    else if (state.comments > 0 && stream.match("*/")) return (state.comments--, "comment");
    else if (state.comments > 0) stream.next();
    if (state.comments > 0 || stream.match(/^\/\/.*/)) return "comment";
    if (stream.eatSpace()) return null;
    if (stream.match(/^"([^"\\]|\\.)*"?/)) return stream.match(/^\s*:/, false) ? "labelName" : "string";
    if (stream.match(/^([-+]?\.?\d[\w.]*|(true|false|null)\b)/)) return "number";
    if (stream.match(/^[A-Z]\w*/)) return "typeName";
    if (stream.match(/^\w+/)) return "propertyName";
    const sign = stream.next() ?? "";
    if ("([{".includes(sign)) state.indents.push(stream.indentation());
    if (")]}".includes(sign)) state.indents.pop();
    return "punctuation";
  },

  indent({ indents }, after, { unit }) {
    const outer = indents.at(-1);
    return outer === undefined ? 0 : outer + (/^\s*[)\]}]/.test(after) ? 0 : unit);
  },

  languageData: { commentTokens: { line: "//" }, indentOnInput: /^\s*[)\]}]$/, closeBrackets: { brackets: ["(", "[", "{", '"'] } },
});

/**
 * Inside quotes, offers the names that the rig has.
 * @param {() => string[]} names
 * @returns {import("@codemirror/autocomplete").CompletionSource}
 */
export const completeNames = (names) => (context) => {
  const { from, text } = context.state.doc.lineAt(context.pos);
  const isQuoted = text.slice(0, context.pos - from).split('"').length % 2 === 0;
  const word = context.matchBefore(/[\p{L}\d_.-]*/u);
  if (!isQuoted || !word || (word.text === "" && !context.explicit)) return null;
  return { from: word.from, options: [...new Set(names())].map((label) => ({ label })), validFor: /^[\p{L}\d_.-]*$/u };
};
