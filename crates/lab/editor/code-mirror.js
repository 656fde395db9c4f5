// The lab's text box as CodeMirror. `bundle.js` puts it in the place of `www/scripts/text/box.js`.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { colours, theme } from "./looks.js";
import { completeNames, rigLanguage } from "./rig-language.js";

/** Marks a change that came from the picture, the history or another tab. */
const fromElsewhere = Annotation.define();

/** @type {import("../www/scripts/text/box.js").CreateBox} */
export const createBox = (parent, onInput, names) => {
  // In a shadow root its styles are adopted sheets, which a strict Content-Security-Policy allows.
  const root = parent.attachShadow({ mode: "open" });
  const extensions = [
    [lineNumbers(), lintGutter(), highlightActiveLine(), highlightActiveLineGutter(), drawSelection()],
    [rigLanguage, syntaxHighlighting(colours), theme, indentUnit.of("    "), indentOnInput(), bracketMatching(), closeBrackets()],
    [autocompletion({ override: [completeNames(names)], icons: false }), search({ top: true }), highlightSelectionMatches()],
    keymap.of([...closeBracketsKeymap, ...defaultKeymap.filter(({ key }) => key !== "Escape"), ...searchKeymap, indentWithTab]),
    EditorView.contentAttributes.of({ "aria-label": "The rig's text", tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((it) => it.annotation(fromElsewhere))) onInput(state.doc.toString());
    }),
  ];
  const view = new EditorView({ root, parent: root, extensions });

  return {
    open: (doc, isLocked) => view.setState(EditorState.create({ doc, extensions: [extensions, EditorState.readOnly.of(isLocked)] })),

    // Only what differs is replaced, and is brought into view.
    update(text) {
      const old = view.state.doc.toString();
      let [from, to, end] = [0, old.length, text.length];
      while (from < Math.min(to, end) && old[from] === text[from]) from++;
      while (Math.min(to, end) > from && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
      if (from === to && from === end) return;
      const anchor = text.slice(from, end).includes("\n") ? from : end;
      const effects = EditorView.scrollIntoView(anchor, { yMargin: 60 });
      view.dispatch({ changes: { from, to, insert: text.slice(from, end) }, selection: { anchor }, effects, annotations: fromElsewhere.of(true) });
    },

    mark(marks) {
      const { doc } = view.state;
      const diagnostics = marks.map(({ at, message, severity }) => {
        const from = Math.min(at, doc.length);
        const [token] = /^("[^"]*"|[\w.]+|.?)/.exec(doc.sliceString(from, doc.lineAt(from).to)) ?? [""];
        return { from, to: from + token.length, message, severity };
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },

    goTo(at) {
      const anchor = Math.min(at, view.state.doc.length);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    },

    focus: () => view.focus(),
  };
};
