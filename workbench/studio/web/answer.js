// The answer that the author intends. It is checked, and repairs aim at it.

import { find, make, onClick, show } from "../../publish/web/dom.js";
import { why } from "./ask.js";
import { draft, edited, lineCount, on, written } from "./draft.js";
import { refill, remarksNumbered, table } from "./fields.js";
import { judged } from "./judging.js";

const sought = () => written().columns.slice(draft.form.layout === "none" ? 1 : 0);

/** With no order, the first column names the lines. */
const naming = () => (draft.form.layout === "none" ? written().columns[0] : undefined);

/** The answer for each name, kept while the name is out of its list, as when it is cut and pasted.
 * @type {Map<string, Map<FormColumn, string>>} */
const byName = new Map();

/** Make a change to the columns, after which each line of the answer still holds together.
 * @param {() => void} change */
export function keepingAnswer(change) {
  const before = naming();
  const names = before?.values ?? [];
  if (before && sought().some(({ answer }) => answer.some(Boolean))) before.answer = [...names];
  /** @param {number} line */
  const held = (line) => new Map(draft.form.columns.map((each) => [each, each.answer[line]]));
  for (const [line, name] of names.entries()) byName.set(name, held(line));
  change();
  const after = naming();
  if (!after) return;
  const lines = after.values.map((name) => {
    const line = held(after.answer.indexOf(name)); // a respelt name is found here
    return (after === before && byName.get(name)) || line;
  });
  // A name that was respelt has taken its line with it.
  for (const name of names) if (!after.answer.includes(name)) byName.delete(name);
  for (const column of sought()) column.answer = lines.map((line) => line?.get(column) ?? "");
}

export function startAnswer() {
  onClick("answer-take", () => {
    for (const [at, column] of sought().entries()) {
      for (const [line, cells] of (judged.found.board ?? []).entries()) {
        if (cells[at]?.length === 1) place(column, line, cells[at][0]);
      }
    }
    edited();
  });
  onClick("answer-clear", () => {
    for (const column of draft.form.columns) column.answer = [];
    edited();
  });
  on("loaded", () => byName.clear());
  on("loaded", draw);
  on("edited", draw);
  on("judged", () => show("answer-note", note()));
}

function draw() {
  const [{ noun }, given] = [draft.form, naming()];
  const lines = Array.from({ length: lineCount() }, (_, at) => given?.values[at] ?? `${at + 1}`);
  const columns = sought();
  const heads = [given?.name || noun || "line", ...columns.map(({ name }) => name || "unnamed")];
  const cells = lines.map((line, at) =>
    columns.map((column, c) => make("td", {}, choice(column, at, `${heads[c + 1]} for ${line}`))),
  );
  const empty = make("p", { class: "void" }, "List some values first.");
  refill(find("intended"), [lines.length && columns.length ? table(heads, lines, cells) : empty]);
}

/** @type {(column: FormColumn, line: number, label: string) => HTMLElement} */
function choice(column, line, label) {
  const held = column.answer[line] ?? "";
  const options = [...new Set(["", ...column.values, held])].map((value) =>
    make("option", { value }, value || "–"),
  );
  const select = make("select", { "aria-label": label, "data-key": label }, ...options);
  select.value = held;
  select.addEventListener("change", () => {
    place(column, line, select.value);
    edited();
  });
  return select;
}

/** A value that is on one line changes places with whatever this one held.
 * @type {(column: FormColumn, line: number, value: string) => void} */
function place({ answer, values, uses }, line, value) {
  const single = !uses.length && values.filter((each) => each === value).length === 1;
  if (single && answer.includes(value)) answer[answer.indexOf(value)] = answer[line] ?? "";
  answer[line] = value;
}

function note() {
  const { answer_errors = [], false: broken, verdict } = judged.found;
  if (answer_errors.length) {
    const open = [...find("intended").querySelectorAll("select")].some(({ value }) => !value);
    return open
      ? "It counts once every cell is filled in."
      : why({ status: "", errors: answer_errors });
  }
  if (!broken) return "If you have an answer in mind, repairs and new remarks will aim at it.";
  if (broken.length) return `This answer breaks ${remarksNumbered(broken)}.`;
  return verdict === "unique"
    ? "This is the one solution."
    : "Every remark is true of this answer.";
}
