// Small helpers for the page. Text only ever enters it as text nodes.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (element));
}

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * Leaves the page alone when nothing has changed, as it mostly has not from frame to frame.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Messages put names between backticks.
 * @param {string} message
 */
export function withCode(message) {
  return message.split("`").map((piece, index) => (index % 2 ? html("code", {}, piece) : piece));
}

/**
 * Makes a function that tells whether its arguments differ from the last call's.
 * @returns {(...values: unknown[]) => boolean}
 */
export function changeDetector() {
  let last = "";
  return (...values) => last !== (last = JSON.stringify(values));
}

/** @param {string} phrase As the wasm module words it. */
export const sentence = (phrase) => phrase.charAt(0).toUpperCase() + phrase.slice(1) + (phrase.endsWith("?") ? "" : ".");

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/**
 * Which of a row of things an arrow key, Home or End leads to.
 * @param {KeyboardEvent} event
 * @param {number} index
 * @param {number} count
 */
export function arrowTarget(event, index, count) {
  /** @type {Record<string, number | undefined>} */
  const targets = {
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    Home: 0,
    End: count - 1,
  };
  const target = targets[event.key];
  if (target === undefined) return undefined;
  event.preventDefault();
  return (target + count) % count;
}

/**
 * Runs a list of tabs, whichever it holds at the time.
 * @param {HTMLElement} list
 * @param {(index: number) => void} onChoose
 * @returns {(index: number) => void} Chooses a tab.
 */
export function tabs(list, onChoose) {
  /** @param {number} chosen */
  function choose(chosen) {
    [...list.children].forEach((tab, index) => {
      set(tab, { "aria-selected": index === chosen, tabindex: index === chosen ? 0 : -1 });
    });
    onChoose(chosen);
  }
  /** @param {Event} event */
  const indexOf = (event) => [...list.children].findIndex((tab) => event.composedPath().includes(tab));
  list.addEventListener("click", (event) => indexOf(event) >= 0 && choose(indexOf(event)));
  list.addEventListener("keydown", (event) => {
    const target = arrowTarget(event, indexOf(event), list.children.length);
    if (target === undefined) return;
    choose(target);
    /** @type {HTMLElement} */ (list.children[target]).focus();
  });
  return choose;
}

/** @param {string} name One of the symbols in the page. */
export const icon = (name) => svg("svg", { "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** Controls that take every key for themselves. */
export const TYPING = "#editor, select, textarea, input:is([type=number], [type=text], [type=search])";
