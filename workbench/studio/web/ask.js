// The page's one way to the workbench: a request, and its reply.

import { find, make } from "../../publish/web/dom.js";
import { button } from "./fields.js";

/** It never throws: the status is "stopped" with no server, and "cancelled" after the signal.
 * @template {keyof Replies} Action
 * @param {Action} action
 * @param {object} given
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replies[Action]>} */
export async function ask(action, given = {}, signal = undefined) {
  const body = JSON.stringify({ do: action, ...given }, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value,
  );
  const failed = { status: "stopped", errors: [{ message: "The studio has stopped." }] };
  return fetch("ask", { method: "POST", body, signal })
    .then((response) => response.json())
    .catch(() => (signal?.aborted ? { status: "cancelled", errors: [] } : failed));
}

/** Ask for something slow, with a way to cancel it. Gives null, and says why, if it fails.
 * @template {keyof Replies} Action
 * @param {string} doing
 * @param {Action} action
 * @param {object} given */
export async function work(doing, action, given) {
  const reply = await waitFor(doing, action, given);
  if (!reply.errors) return reply;
  if (reply.errors.length) tell(why(reply));
  return null;
}

/** @template {keyof Replies} Action
 * @param {string} doing
 * @param {Action} action
 * @param {object} given */
export async function waitFor(doing, action, given, stop = new AbortController()) {
  const cancel = button("Cancel", () => stop.abort());
  const notice = make("p", { class: "working" }, `${doing}…`, cancel);
  find("notices").append(notice);
  const reply = await ask(action, given, stop.signal);
  notice.remove();
  return reply;
}

/** @param {string} message */
export function tell(message) {
  const dismiss = button("Dismiss", () => notice.remove());
  const notice = make("p", { class: "told" }, make("span", {}, message), dismiss);
  hush();
  find("notices").append(notice);
  return notice;
}

export const hush = () => document.querySelector(".told")?.remove();

/** The first few causes. An indented line only elaborates the one above it.
 * @param {Answered} reply */
export function why({ errors = [] }) {
  const lines = errors.flatMap(({ message }) => message.split("\n"));
  const causes = lines.filter((line) => /^\S/.test(line)).map(plainly);
  return [...new Set(causes)].slice(0, 4).join(" ");
}

/** A message without what is only of use in an editor or a terminal: lines, syntax and commands.
 * @param {string} message */
export function plainly(message) {
  const [cause, ...cures] = message
    .replace(/^line \d+: /, "")
    .replace(/^\S*[/\\](?=\S+: )/, "")
    .replaceAll("[row]", "row")
    .replace(/, as in [^;]*=[^;]*/g, "")
    .split("; ");
  const said = [cause, ...cures.filter((cure) => !/ = |`|--|\[/.test(cure))].join("; ");
  return said.replace(/^\w(?!\S*\.\w)/, (first) => first.toUpperCase()).replace(/(?<![.?])$/, ".");
}
