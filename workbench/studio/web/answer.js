// The answer that the author intends. It is checked, and repairs aim at it.

import { find, make, onClick, show } from "../../publish/web/dom.js";
import { why } from "./ask.js";
import { draft, edited, lineCount, on, written } from "./draft.js";
import { refill, remarksNumbered, table } from "./fields.js";
import { judged } from "./judging.js";

const sought = () => written().columns.slice(draft.form.layout === "none" ? 1 : 0);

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
  on("loaded", draw);
  on("edited", draw);
  on("judged", () => show("answer-note", note()));
}

function draw() {
  const { layout, noun } = draft.form;
  const [first] = written().columns;
  const given = layout === "none" ? first : undefined;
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
