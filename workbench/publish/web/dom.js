// Making and finding elements. Text only ever goes in as text.

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind */
export function findAs(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new TypeError(`the page has no ${kind.name} #${id}`);
}

/** @type {(id: string) => HTMLElement} */
export const find = (id) => findAs(id, HTMLElement);

/** @type {(id: string, action: () => void) => void} */
export const onClick = (id, action) => find(id).addEventListener("click", action);

/** Change the text only if it differs, so that a screen reader does not hear it twice.
 * @type {(id: string, text: string) => void} */
export function show(id, text) {
  const element = find(id);
  if (element.textContent !== text) element.textContent = text;
}

/** Make a button copy an element's text, or select it where the clipboard is barred.
 * @type {(button: string, source: string) => void} */
export function copies(button, source) {
  onClick(button, async () => {
    try {
      await navigator.clipboard.writeText(find(source).textContent ?? "");
      show(button, "Copied");
    } catch {
      getSelection()?.selectAllChildren(find(source));
      show(button, "Selected: copy it");
    }
    setTimeout(() => show(button, "Copy"), 2500);
  });
}

/** @type {(name: string, content: string | Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
