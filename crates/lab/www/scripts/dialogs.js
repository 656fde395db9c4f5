// Messages, and questions that wait for an answer.

import { find, html, withCode } from "./dom.js";

const MOST_MESSAGES = 8;
/** Good news goes by itself after this long, for each message. */
const READING_MS = 9000;
let timer = 0;

/**
 * Shows messages. With none it closes them.
 * @param {string[]} messages
 * @param {boolean} [alarm]
 * @param {{label: string, act: () => void}} [offer]
 */
export function notify(messages, alarm = true, offer) {
  const more = messages.length - MOST_MESSAGES;
  const shown = more > 0 ? [...messages.slice(0, MOST_MESSAGES), `…and ${more} more.`] : messages;
  find("notice").hidden = messages.length === 0;
  find("notice").classList.toggle("alarm", alarm);
  find("notice-text").replaceChildren(...shown.map((text) => html("p", {}, ...withCode(text))));
  const button = Object.assign(find("offer"), { hidden: !offer, textContent: offer?.label ?? "" });
  button.onclick = () => [notify([]), offer?.act()];
  clearTimeout(timer);
  if (!alarm) timer = setTimeout(() => notify([]), READING_MS * shown.length);
}

/** An offer to undo must not outlast the step that it means. */
export function withdrawUndo() {
  if (!find("offer").hidden && find("offer").textContent === "Undo") notify([]);
}

/**
 * Gives the choice that was made, or nothing if the user cancels.
 * @param {string} title
 * @param {Node | string} body
 * @param {string[]} choices
 * @returns {Promise<string | undefined>}
 */
export function ask(title, body, choices) {
  const cancel = html("button", { type: "button" }, "Cancel");
  const buttons = choices.map((choice, at) => html("button", { value: choice, class: at === choices.length - 1 ? "primary" : "" }, choice));
  const form = html("form", { method: "dialog" }, html("h2", {}, title), html("p", {}, body), html("div", { class: "choices" }, cancel, ...buttons));
  const dialog = html("dialog", { "aria-label": title }, form);
  cancel.addEventListener("click", () => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue || undefined);
    }),
  );
}

/**
 * @param {string} title
 * @param {string} label
 * @param {string} value
 * @param {string} verb
 * @param {(text: string) => string} [check] Says what is wrong with an answer.
 */
export async function askForText(title, label, value, verb, check = (text) => (text.trim() ? "" : "It needs a name.")) {
  const input = html("input", { type: "text", value, maxlength: 200, spellcheck: false, autocomplete: "off" });
  input.addEventListener("input", () => input.setCustomValidity(check(input.value)));
  const answer = ask(title, html("label", {}, label, input), [verb]);
  input.select();
  return (await answer) && input.value.trim();
}
