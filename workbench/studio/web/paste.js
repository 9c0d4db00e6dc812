// Reading in a pasted puzzle, and making its columns by hand where it lists none.

import { find, findAs, make, onClick } from "../../publish/web/dom.js";
import { tell, waitFor, why } from "./ask.js";
import { columnOf, focusOn, growing, input, onEnter, onSubmit, refill, spelt } from "./fields.js";
import { create } from "./home.js";

const WORD =
  /([\p{Sc}\p{L}\p{N}](?:[\p{L}\p{M}\p{N}%]|[-.:,](?=\p{N})|-(?=\p{Lu})|['’](?!s\b)\p{L})*)/u;
const COLOURS = 6;

/** @type {{name: string, values: string[]}[]} */
let columns = [];
let active = 0;
/** The text, with a word at each odd index. @type {string[]} */
let pieces = [];

const pasted = () => findAs("pasted", HTMLTextAreaElement);

export function startPaste() {
  onSubmit("paste-text", () => read(null));
  onSubmit("paste-columns", () => read(columns.filter(({ values }) => values.length)));
  onClick("paste-back", () => showStep(false));
  onClick("pick-another", () => {
    columns.push({ name: "", values: [] });
    drawColumns();
    focusOn(`picked-${columns.length - 1}`);
  });
  find("words").addEventListener("click", pick);
}

/** What was typed here before stays, until it has become a puzzle. */
export function showPaste(text = pasted().value) {
  pasted().value = text;
  showStep(false);
}

/** @param {boolean} picking */
function showStep(picking) {
  find("paste-text").hidden = picking;
  find("paste-columns").hidden = !picking;
  if (picking) focusOn("picked-0");
  else pasted().focus();
}

/** @param {typeof columns | null} given */
async function read(given) {
  const text = pasted().value;
  const made = await waitFor("Reading", "paste", { text, columns: given });
  if (made.status === "cancelled") return;
  if (made.proposed) {
    [columns, active, pieces] = [made.proposed, 0, text.split(WORD)];
    while (columns.length < 2) columns.push({ name: "", values: [] });
    const shown = pieces.map((piece, at) => make("span", at % 2 ? { class: "word" } : {}, piece));
    find("words").replaceChildren(...shown);
    drawColumns();
    showStep(true);
  } else if (made.errors) {
    tell(why(made));
  } else {
    if (!(await create({ text: made.text }))) return;
    pasted().value = "";
    if (made.left_out.length) tell(`Left out, as no clue: “${made.left_out.join("” “")}”`);
  }
}

function drawColumns() {
  const rows = columns.map((column, at) => {
    /** @type {(label: string, hint: string) => Record<string, string>} */
    const named = (label, placeholder) => ({
      "aria-label": `${label} of column ${at + 1}`,
      placeholder,
    });
    const naming = { ...named("Name", "name it"), class: "caps", "data-key": `picked-${at}` };
    const name = input(column.name, naming, (typed) => {
      column.name = typed;
    });
    const values = growing(spelt(column.values), named("Values", "click its values"), (typed) => {
      column.values = columnOf(typed);
      colour();
    });
    onEnter(name, () => values.field.focus());
    onEnter(values.field, () => focusOn(`picked-${at + 1}`));
    const count = make("span", { class: "small" });
    const row = make("li", { "data-colour": at % COLOURS }, name, count, values.box);
    for (const event of ["focusin", "click"]) {
      row.addEventListener(event, () => {
        active = at;
        colour();
      });
    }
    return row;
  });
  refill(find("picked"), rows);
  colour();
}

/** Put the word that was clicked, or the words dragged over, in the column; or take them out.
 * @param {MouseEvent} event */
function pick({ target }) {
  const spans = [...find("words").children];
  const selection = getSelection();
  const dragged = (/** @type {Element} */ span) => selection?.containsNode(span, true);
  const chosen = spans.flatMap((span, at) =>
    at % 2 && (selection?.isCollapsed ? span === target : dragged(span)) ? [at] : [],
  );
  if (!chosen.length) return;
  selection?.removeAllRanges();
  const words = pieces.slice(chosen[0], chosen[chosen.length - 1] + 1).join("");
  const held = chosen.length > 1 ? words : spans[chosen[0]].getAttribute("data-value");
  const value = (held ?? words).replace(/\s+/g, " ");
  const had = columns[active].values.includes(value);
  for (const column of columns) column.values = column.values.filter((each) => each !== value);
  if (!had) columns[active].values.push(value);
  drawColumns();
}

/** Each value takes its column's colour, wherever the text has it. */
function colour() {
  const spans = [...find("words").children];
  const lower = pieces.map((piece) => piece.toLowerCase().replace(/\s+/g, " "));
  for (const span of spans)
    for (const key of ["colour", "value"]) span.removeAttribute(`data-${key}`);
  for (const [at, { values }] of columns.entries()) {
    for (const value of values) {
      const wanted = value.toLowerCase().split(WORD).slice(1, -1);
      for (let start = 1; start < lower.length; start += 2) {
        if (!wanted.every((piece, n) => lower[start + n] === piece)) continue;
        for (const span of spans.slice(start, start + wanted.length)) {
          span.setAttribute("data-colour", `${at % COLOURS}`);
          span.setAttribute("data-value", value);
        }
      }
    }
    const row = find("picked").children[at];
    row.setAttribute("aria-current", `${at === active}`);
    row.children[1].textContent = values.length ? `${values.length}` : "";
  }
}
