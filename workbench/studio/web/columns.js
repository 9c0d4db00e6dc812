// The columns: a name and its values on one line, and the rest folded away beneath.

import { find, make } from "../../publish/web/dom.js";
import { keepingAnswer } from "./answer.js";
import { draft, edited, on } from "./draft.js";
import {
  button,
  columnOf,
  focusOn,
  growing,
  input,
  move,
  onEnter,
  refill,
  spelt,
  tool,
  valuesOf,
} from "./fields.js";

const EXAMPLES = [
  ["name", "Ida, Jon, Kit"],
  ["fruit", "fig, lime, plum"],
];

/** @type {WeakSet<FormColumn>} */
const unfolded = new WeakSet();

/** @returns {FormColumn} */
const blank = () => ({
  name: "",
  values: [],
  traits: [],
  uses: [],
  numbers: [],
  truthful: [],
  answer: [],
});

export const startColumns = () => on("loaded", draw);

/** There is always an empty line to type the next one in. */
function draw() {
  const { columns } = draft.form;
  while (columns.length < 2 || !isBlank(columns[columns.length - 1])) columns.push(blank());
  refill(find("columns"), columns.map(row));
}

/** @type {(column: FormColumn) => boolean} */
const isBlank = ({ name, values }) => !name && !values.length;

/** @type {(column: FormColumn, at: number) => HTMLElement} */
function row(column, at) {
  const { columns } = draft.form;
  const [nameHint, valuesHint] = EXAMPLES[at] ?? ["another", "its values, with commas between"];
  /** @type {(label: string, key: string, placeholder: string) => Record<string, string>} */
  const named = (label, key, placeholder) => ({
    "aria-label": `${label} of column ${at + 1}`,
    "data-key": `${key}-${at}`,
    placeholder,
  });
  const typed = () => {
    if (column === columns.at(-1)) {
      columns.push(blank());
      find("columns").append(row(columns[at + 1], at + 1));
    }
    summary.textContent = inBrief(column);
    edited(column);
  };
  const name = input(column.name, { ...named("Name", "name", nameHint), class: "caps" }, (text) => {
    column.name = text;
    typed();
  });
  const values = growing(spelt(column.values), named("Values", "values", valuesHint), (text) => {
    keepingAnswer(() => setValues(column, columnOf(text)));
    more.replaceChildren(...particulars(column, at, typed));
    typed();
  });
  onEnter(name, () => values.field.focus());
  onEnter(values.field, () => focusOn(isBlank(column) ? "remark-0" : `name-${at + 1}`));

  const summary = make("p", { class: "note" }, inBrief(column));
  const more = make("div", { class: "particulars" }, ...particulars(column, at, typed));
  const fold = tool("⋯", `More about column ${at + 1}`, `more-${at}`, () => {
    if (!unfolded.delete(column)) unfolded.add(column);
    showFold();
  });
  const showFold = () => {
    more.hidden = !unfolded.has(column);
    fold.setAttribute("aria-expanded", `${!more.hidden}`);
  };
  showFold();
  return make("li", {}, name, values.box, fold, summary, more);
}

/** A value that is being respelt keeps its traits and its place in the answer.
 * @type {(column: FormColumn, values: string[]) => void} */
function setValues(column, values) {
  const gone = column.values.filter((value) => !values.includes(value));
  const come = values.filter((value) => !column.values.includes(value));
  column.values = values;
  if (gone.length !== 1 || come.length !== 1) return;
  for (const list of [column.answer, column.truthful, ...column.traits.map(([, of]) => of)]) {
    for (const [at, value] of list.entries()) if (value === gone[0]) list[at] = come[0];
  }
}

/** @type {(uses: string[]) => string} */
const range = (uses) => [...new Set(uses)].join(" to ");

/** One number is both the fewest and the most. @param {string} typed */
function endsOf(typed) {
  const ends = typed.match(/\d+/g) ?? [];
  return ends.length === 1 ? [ends[0], ends[0]] : ends;
}

/** @param {FormColumn} column */
function inBrief({ traits, uses, numbers, truthful }) {
  return [
    ...traits.map(([trait, of]) => `${trait}: ${spelt(of)}`),
    uses.length ? `each on ${range(uses)} ${uses.at(-1) === "1" ? "line" : "lines"}` : "",
    numbers.length ? `counted as ${spelt(numbers)}` : "",
    truthful.length ? `truthful: ${spelt(truthful)}` : "",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @type {(column: FormColumn, at: number, typed: () => void) => HTMLElement[]} */
function particulars(column, at, typed) {
  const { columns } = draft.form;
  /** @type {(label: string, key: "uses" | "numbers" | "truthful", hint: string) => HTMLElement} */
  const list = (label, key, placeholder) => {
    const shown = key === "uses" ? range(column.uses) : spelt(column[key]);
    const field = input(shown, { placeholder, "data-key": `${key}-${at}` }, (text) => {
      column[key] = key === "uses" ? endsOf(text) : valuesOf(text);
      typed();
    });
    return make("label", {}, label, field);
  };
  const lines = column.traits.map(([trait, of]) => `${trait}: ${spelt(of)}`).join("\n");
  const hints = { placeholder: "woman: Ida, Lou\nman: Jon, Kit", "data-key": `traits-${at}` };
  const traits = growing(lines, hints, (text) => {
    const pairs = text.split("\n").map((line) => line.split(/:(.*)/));
    column.traits = pairs.flatMap(([trait, of = ""]) =>
      valuesOf(of).length ? [[trait, valuesOf(of)]] : [],
    );
    typed();
  });
  /** @type {(label: string, change: () => number) => HTMLElement} */
  const act = (label, change) =>
    button(label, () => {
      let to = at;
      keepingAnswer(() => {
        to = change();
      });
      draw();
      focusOn(`more-${to}`);
      edited();
    });
  const remove = () => {
    columns.splice(at, 1);
    return Math.max(at - 1, 0);
  };
  return [
    make("label", {}, "Traits, one a line", traits.box),
    list("Lines that each value may be on", "uses", "0 to 4"),
    list("Numbers to compare them by", "numbers", "1, 2, 3"),
    list("Values that always tell the truth", "truthful", "knight"),
    make("p", { class: "small" }, "For a value on exactly two lines, list it twice."),
    make(
      "p",
      { class: "inline" },
      act("Earlier", () => move(columns, column, -1)),
      act("Later", () => move(columns, column, 1)),
      act("Remove", remove),
    ),
  ];
}
