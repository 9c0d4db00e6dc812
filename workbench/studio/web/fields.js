// The controls that the page is built from.

import { find, findAs, make } from "../../publish/web/dom.js";

/** @type {(label: string, action: () => void, more?: Record<string, string>) => HTMLElement} */
export function button(label, action, more = {}) {
  const made = make("button", { type: "button", class: "link", ...more }, label);
  made.addEventListener("click", action);
  return made;
}

/** @type {(sign: string, label: string, key: string, action: () => void) => HTMLElement} */
export const tool = (sign, label, key, action) =>
  button(sign, action, { class: "tool", title: label, "aria-label": label, "data-key": key });

/** Text that grows as it is typed. A hidden copy gives it its height.
 * @param {string} value
 * @param {Record<string, string>} attributes
 * @param {(value: string) => void} typed */
export function growing(value, attributes, typed) {
  const field = make("textarea", { rows: 1, ...attributes });
  const box = make("div", { class: "growing" }, field);
  const set = (/** @type {string} */ text) => {
    field.value = text;
    box.dataset.copy = text || field.placeholder;
  };
  set(value);
  field.addEventListener("input", () => {
    box.dataset.copy = field.value || field.placeholder;
    typed(field.value);
  });
  return { box, field, set };
}

/** @type {(value: string, more: Record<string, string>, typed: (value: string) => void) =>
 *   HTMLInputElement} */
export function input(value, more, typed) {
  const field = make("input", { autocomplete: "off", value, ...more });
  field.addEventListener("input", () => typed(field.value));
  return field;
}

/** @type {(field: HTMLElement, action: () => void) => void} */
export function onEnter(field, action) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    action();
  });
}

/** The letter that was pressed with Ctrl or ⌘, if any. @param {KeyboardEvent} event */
export const shortcut = ({ key, ctrlKey, metaKey, altKey }) =>
  (ctrlKey || metaKey) && !altKey ? key.toLowerCase() : "";

/** @type {(id: string, action: () => void) => void} */
export function onSubmit(id, action) {
  find(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** @type {(id: string) => string} */
export const chosen = (id) => findAs(id, HTMLSelectElement).value;

/** @type {(id: string) => string} */
export const entered = (id) => findAs(id, HTMLInputElement).value;

/** Commas part values, but not the one in 1,000. Semicolons do, for values that hold commas.
 * @type {(typed: string) => string[]} */
export const valuesOf = (typed) =>
  typed
    .split(typed.includes(";") ? /[;\n]/ : /(?<!\d),|,(?!\d{3}\b)|\n/)
    .map((value) => value.trim())
    .filter(Boolean);

/** A column has several values, so 100,200,300 is not one. @param {string} typed */
export function columnOf(typed) {
  const values = valuesOf(typed);
  return values.length > 1 || typed.includes(";") ? values : valuesOf(typed.replaceAll(",", ";"));
}

/** @type {(values: string[]) => string} */
export const spelt = (values) =>
  values.some((value) => valuesOf(value).length > 1) ? `${values.join("; ")};` : values.join(", ");

/** @type {(count: number, noun: string, nouns?: string) => string} */
export const several = (count, noun, nouns = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : nouns}`;

/** @type {(numbers: number[]) => string} */
export const remarksNumbered = (numbers) =>
  `remark${numbers.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}`;

/** @param {string} key */
export function focusOn(key) {
  const found = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (found instanceof HTMLElement) found.focus();
  if (found instanceof HTMLTextAreaElement) found.selectionStart = found.value.length;
  return found !== null;
}

/** Redraw part of the page, and leave the cursor in whatever now has the same `data-key`.
 * @type {(parent: HTMLElement, children: (Node | string)[]) => void} */
export function refill(parent, children) {
  const old = document.activeElement;
  const key = old instanceof HTMLElement && parent.contains(old) ? (old.dataset.key ?? "") : null;
  const caret = old instanceof HTMLTextAreaElement ? old.selectionStart : null;
  parent.replaceChildren(...children);
  if (key === null) return;
  if (!focusOn(key)) (parent.closest("li")?.querySelector("textarea") ?? find("verdict")).focus();
  const now = document.activeElement;
  if (caret !== null && now instanceof HTMLTextAreaElement) now.setSelectionRange(caret, caret);
}

/** As `refill`, unless it would look the same: a click under way then still lands.
 * @type {(parent: HTMLElement, children: HTMLElement[]) => void} */
export function repaint(parent, children) {
  if (children.map((child) => child.outerHTML).join("") !== parent.innerHTML) {
    refill(parent, children);
  }
}

/** @type {(heads: string[], lines: string[], cells: HTMLElement[][]) => HTMLElement} */
export function table(heads, lines, cells) {
  const top = heads.map((head) => make("th", { scope: "col", class: "caps" }, head));
  const rows = lines.map((line, at) =>
    make("tr", {}, make("th", { scope: "row" }, line), ...cells[at]),
  );
  return make("table", {}, make("thead", {}, make("tr", {}, ...top)), make("tbody", {}, ...rows));
}

/** @type {<Item>(items: Item[], item: Item, by: number) => number} */
export function move(items, item, by) {
  const from = items.indexOf(item);
  const to = Math.min(Math.max(from + by, 0), items.length - 1);
  items.splice(to, 0, ...items.splice(from, 1));
  return to;
}
