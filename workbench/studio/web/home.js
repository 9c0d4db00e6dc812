// The first screen: the ways to start, and the folder's puzzles.

import { download, find, make, show } from "../../publish/web/dom.js";
import { work } from "./ask.js";
import { chosen, entered, onSubmit, several } from "./fields.js";
import { decoded } from "./sealing.js";

export function startHome() {
  onSubmit("start-blank", () => create({ form: { title: entered("blank-title") } }));
  onSubmit("start-new", async () => {
    const size = `${entered("new-lines")}x${entered("new-columns")}`;
    const given = { size, theme: chosen("new-theme"), grade: chosen("new-grade") };
    const made = await work("Making a puzzle", "new", given);
    if (made) await create({ text: made.text });
  });
  onSubmit("book", async () => {
    const ticked = [...find("shelf").querySelectorAll("input")].filter(({ checked }) => checked);
    const names = ticked.map(({ value }) => value);
    const given = { names, title: entered("book-title"), paper: chosen("book-paper") };
    const made = await work("Setting the book", "book", given);
    if (made) download("book.pdf", decoded(made.content, "pdf"));
  });
}

/** Make a new file, and go to it. Gives whether it did. @param {object} given */
export async function create(given) {
  const made = await work("Saving", "create", given);
  if (!made) return false;
  location.hash = encodeURIComponent(made.name);
  await new Promise((arrive) => addEventListener("hashchange", arrive, { once: true }));
  return true;
}

/** @param {Listing} listing */
export function showFolder({ folder, puzzles, texts, themes, grades, usual }) {
  show("folder", folder);
  offer(find("new-theme"), themes, usual.theme);
  offer(find("new-grade"), grades, usual.grade);
  offer(find("finish-grade"), ["", ...grades], "");
  const items = puzzles.map(({ name, title, columns, remarks }) => {
    const parts =
      remarks === null ? ["cannot be opened here"] : [...columns, several(remarks, "remark")];
    const tick = make("input", {
      type: "checkbox",
      value: name,
      "aria-label": `Put ${name} in the book`,
    });
    tick.checked = Boolean(remarks);
    return shelved(name, title || name, parts.join(" · "), tick);
  });
  items.push(...texts.map((name) => shelved(name, name, "a text to read in", make("span"))));
  const none = make("li", { class: "void" }, "Nothing yet. Whatever you write is saved here.");
  find("shelf").replaceChildren(...(items.length ? items : [none]));
  find("book").hidden = !puzzles.length;
}

/** @type {(name: string, title: string, about: string, tick: HTMLElement) => HTMLElement} */
function shelved(name, title, about, tick) {
  const parts = [
    make("b", {}, title),
    make("span", { class: "note" }, about),
    make("span", { class: "small" }, name),
  ];
  return make("li", {}, make("a", { href: `#${encodeURIComponent(name)}` }, ...parts), tick);
}

/** @type {(select: Element, values: string[], first: string) => void} */
function offer(select, values, first) {
  if (select.children.length) return;
  for (const value of values) {
    select.append(new Option(value || "as it comes", value, false, value === first));
  }
}
