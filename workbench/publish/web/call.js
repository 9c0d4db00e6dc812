// The call: a form with every cell, started from the board and from what was chosen last time.

import { find, findAs, make, onClick } from "./dom.js";
import { left, standing } from "./rules.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function startCall(session) {
  const { lines, columns } = session.puzzle;
  const dialog = findAs("call", HTMLDialogElement);
  const longest = Math.max(...columns.flatMap(({ labels }) => labels.map(({ length }) => length)));
  dialog.style.setProperty("--longest", `${longest}ch`);
  /** @type {HTMLSelectElement[][]} */
  let choices = [];

  onClick("open-call", () => {
    choices = lines.map((_, line) => columns.map((_, column) => choice(session, line, column)));
    find("call-lines").replaceChildren(...choices.map((each, line) => group(session, line, each)));
    dialog.showModal();
  });

  find("call-form").addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    const table = choices.map((selects) => selects.map((select) => Number(select.value)));
    session.play({ act: "call", table });
  });
}

/** One line's choices, with a warning if they have been billed before.
 * @type {(session: Session, line: number, selects: HTMLSelectElement[]) => HTMLElement} */
function group(session, line, selects) {
  const { lines, columns } = session.puzzle;
  const fields = selects.map((select, column) => field(columns[column].name, select));
  const warning = make("p", { class: "alarm", role: "status" });
  const legend = make("legend", {}, lines[line]);
  const fieldset = make("fieldset", {}, legend, make("div", {}, ...fields, warning));
  function warn() {
    const cells = selects.flatMap(({ value }, column) =>
      value ? [{ line, column, value: Number(value) }] : [],
    );
    warning.textContent = session.repeatsSmudge(cells) ? "This has been a smudge already." : "";
  }
  fieldset.addEventListener("change", warn);
  warn();
  return fieldset;
}

/** A select cuts a long value short, so it lies unseen over a copy that wraps.
 * @type {(name: string, select: HTMLSelectElement) => HTMLElement} */
function field(name, select) {
  const chosen = make("span", { class: "chosen", "aria-hidden": "true" });
  const copy = () => chosen.replaceChildren(select.selectedOptions[0].text);
  select.addEventListener("change", copy);
  copy();
  const box = make("span", { class: "choice" }, chosen, select);
  return make("label", {}, make("span", { class: "name" }, name), box);
}

/** What stands comes first, but a cell without ink may be called as any value.
 * @type {(session: Session, line: number, column: number) => HTMLSelectElement} */
function choice(session, line, column) {
  const { state, puzzle } = session;
  const remaining = left(state, line, column);
  const options = puzzle.columns[column].labels.map((label, value) =>
    make("option", { value }, label),
  );
  const gone = options.filter((_, value) => !remaining.includes(value));
  const select = make("select", { required: "" }, make("option", { value: "" }, "…"));
  select.append(...remaining.map((value) => options[value]));
  if (gone.length) select.append(make("optgroup", { label: "Not standing" }, ...gone));
  select.disabled = state.ink[line][column] >= 0;

  const drafted = session.drafted(line, column);
  if (drafted && standing(state, drafted) !== "ruled-out") select.value = `${drafted.value}`;
  else if (remaining.length === 1) select.value = `${remaining[0]}`;
  select.addEventListener("change", () =>
    session.draft(line, column, select.value ? Number(select.value) : undefined),
  );
  return select;
}
