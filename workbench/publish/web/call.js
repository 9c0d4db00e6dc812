// Calling the ring: a form with every cell, started from what the board leaves.

import { find, findAs, make, onClick } from "./dom.js";
import { left } from "./rules.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function startCall(session) {
  const { lines, columns } = session.puzzle;
  /** @type {HTMLSelectElement[][]} */
  let choices = [];

  onClick("open-call", () => {
    choices = lines.map((_, line) => columns.map((_, column) => choice(session, line, column)));
    const groups = choices.map((selects, line) => {
      const fields = selects.map((select, column) =>
        make("label", {}, make("span", {}, columns[column].name), select),
      );
      return make("fieldset", {}, make("legend", {}, lines[line]), make("div", {}, ...fields));
    });
    find("call-lines").replaceChildren(...groups);
    findAs("call", HTMLDialogElement).showModal();
  });

  find("call-form").addEventListener("submit", (event) => {
    event.preventDefault();
    findAs("call", HTMLDialogElement).close();
    const table = choices.map((selects) => selects.map((select) => Number(select.value)));
    session.play({ act: "call", table });
  });
}

/** What stands comes first, but a call may name any value.
 * @type {(session: Session, line: number, column: number) => HTMLSelectElement} */
function choice({ state, puzzle }, line, column) {
  const remaining = left(state, line, column);
  const options = puzzle.columns[column].labels.map((label, value) =>
    make("option", { value }, label),
  );
  const gone = options.filter((_, value) => !remaining.includes(value));
  const select = make("select", { required: "" }, make("option", { value: "" }, "…"));
  select.append(...remaining.map((value) => options[value]));
  if (gone.length) select.append(make("optgroup", { label: "Not standing" }, ...gone));
  if (remaining.length === 1) select.value = `${remaining[0]}`;
  return select;
}
