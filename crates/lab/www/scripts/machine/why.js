// Why the selected transition is not firing or, with none selected, why each way out is not.

import { changeDetector, find, html, withCode, write } from "../dom.js";

/** @import { Edge, Layer, Report } from "../types.js" */

/** @param {(edge: number | undefined) => void} select */
export function createWhy(select) {
  const [title, body, deselect] = [find("why-title"), find("why"), find("deselect")];
  const live = find("live-reason");
  const [changed, liveChanged] = [changeDetector(), changeDetector()];
  /** @type {{element: Element, changed: (text: string) => boolean}[]} */
  let reasons = [];

  deselect.addEventListener("click", () => select(undefined));

  /** @param {Edge} edge */
  function details({ origin, label, priority }) {
    const rank = priority === null ? "" : `, priority ${priority}`;
    return [html("p", { class: "reason" }), html("p", { class: "hint" }, html("code", {}, label), ` ${origin}${rank}`)];
  }

  /**
   * @param {Layer} layer
   * @param {number} edge
   */
  function wayOut({ edges }, edge) {
    const rank = html("span", { class: "rank", title: "Priority" }, String(edges[edge].priority));
    const button = html("button", {}, rank, html("b", {}, edges[edge].to), html("span", { class: "reason" }));
    button.addEventListener("click", () => {
      select(edge);
      body.focus();
    });
    return button;
  }

  return {
    /**
     * @param {Report} report
     * @param {Layer | undefined} layer
     * @param {number | undefined} chosen
     */
    show({ layer: now }, layer, chosen) {
      live.hidden = chosen === undefined;
      if (liveChanged(now?.why)) live.replaceChildren(html("b", {}, "Now: "), ...withCode(now?.why ?? ""));
      deselect.hidden = chosen === undefined;
      if (!now || !layer) {
        write(title, "Why not?");
        if (changed()) body.replaceChildren();
        return;
      }
      const edge = chosen === undefined ? undefined : layer.edges[chosen];
      const ways = now.waysOut.slice(0, now.reasons.length);
      const [from, to] = [layer.states[now.state].name, edge?.to];
      write(title, edge ? `Why not go to ${to}?` : `Why not leave ${from}?`);
      if (changed(edge ?? ways.map((way) => [way, layer.edges[way].priority, layer.edges[way].to]))) {
        body.replaceChildren(...(edge ? details(edge) : ways.map((way) => wayOut(layer, way))));
        if (!body.firstChild) body.append(html("p", { class: "hint" }, "No transition leaves this state."));
        reasons = [...body.querySelectorAll(".reason")].map((element) => ({ element, changed: changeDetector() }));
      }
      const texts = edge ? [now.why ?? ""] : now.reasons;
      reasons.forEach((reason, index) => reason.changed(texts[index]) && reason.element.replaceChildren(...withCode(texts[index])));
    },
  };
}
