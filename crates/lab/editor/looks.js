// CodeMirror in the lab's colours. The page's custom properties reach into the shadow root.

import { HighlightStyle } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#9a93cc", fontStyle: "italic" },
  { tag: tags.labelName, color: "var(--gold)" },
  { tag: tags.string, color: "var(--mint)" },
  { tag: tags.number, color: "#ffab7a" },
  { tag: tags.typeName, color: "#dfaeff" },
  { tag: tags.propertyName, color: "var(--cream)" },
  { tag: tags.punctuation, color: "var(--moon)" },
]);

/** CodeMirror's own marks are `data:` images, which the lab's policy does not allow. */
const marks = Object.entries({ error: "var(--alarm)", warning: "var(--gold)" }).flatMap(([severity, colour]) => [
  [`.cm-lintRange-${severity}`, { backgroundImage: "none", textDecoration: `underline wavy ${colour}`, textUnderlineOffset: "3px" }],
  [`.cm-lint-marker-${severity}`, { content: "normal", width: "8px", height: "8px", margin: "4px 0", borderRadius: "50%", background: colour }],
]);

export const theme = EditorView.theme(
  {
    "&": { height: "100%", color: "var(--cream)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit", scrollbarWidth: "thin" },
    ".cm-cursor": { borderLeft: "2px solid var(--gold)" },
    ".cm-gutters": { border: "none", background: "var(--ink)", color: "#8981bd" },
    ".cm-gutter-lint": { width: "14px" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#7b70e026" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "var(--dusk)" },
    ".cm-selectionMatch, .cm-searchMatch, &.cm-focused .cm-matchingBracket": { background: "#7be6da30" },
    ".cm-tooltip, .cm-panels": { border: "1px solid var(--dusk)", background: "var(--indigo)", color: "var(--cream)" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--gold)", color: "var(--ink)" },
    ".cm-button, .cm-textfield": { border: "1px solid var(--dusk)", borderRadius: "5px", background: "var(--ink)", fontSize: "inherit" },
    ...Object.fromEntries(marks),
  },
  { dark: true },
);
