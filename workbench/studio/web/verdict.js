// The verdict in words, the grid of what is settled, and the ways to mend it.

import { find, make, show } from "../../publish/web/dom.js";
import { why } from "./ask.js";
import { draft, lineCount, on, rewrite, written } from "./draft.js";
import {
  button,
  chosen,
  onSubmit,
  refill,
  remarksNumbered,
  repaint,
  several,
  table,
} from "./fields.js";
import { judged } from "./judging.js";
import { answerGuesses, guessCard, rearranged, remarkOf } from "./remarks.js";

const MOST_SHOWN = 4; // changes of one repair
const MOST_NAMED = 8; // spare remarks

export function startVerdict() {
  onSubmit("finish", () =>
    rewrite("Finishing", "finish", { grade: chosen("finish-grade") || null }),
  );
  on("loaded", draw);
  on("judged", draw);
}

function draw() {
  const { found } = judged;
  const [tone, finding, ...details] = inWords(found);
  find("verdict").dataset.tone = tone;
  show("finding", finding);
  show("finding-detail", details.filter(Boolean).join(" "));
  repaint(find("doubts"), doubts(found.guesses ?? []));
  const solvable = found.verdict === "unique" || found.verdict === "ambiguous";
  repaint(find("settled"), [solvable ? board(found) : make("p", { class: "void" }, noGrid(found))]);
  const answers = (solvable ? (found.answers ?? []) : []).map(({ question, answer }) =>
    make("p", {}, `${question} `, answer ? make("b", {}, answer) : make("i", {}, "Not settled.")),
  );
  repaint(find("answers"), answers);
  find("finish").hidden = found.status !== "ambiguous" || Boolean(found.false?.length);
  const repairs = found.status === "partial" ? [] : (found.repairs ?? []).map(repairCard);
  const heading = make(
    "div",
    { class: "running" },
    make("h3", { class: "caps" }, "Repairs"),
    make("p", {}, "Each is proved to leave one solution."),
  );
  refill(find("repairs"), repairs.length ? [heading, ...repairs] : []);
}

/** @type {(found: Checked) => string} */
const noGrid = ({ verdict }) =>
  verdict === "contradictory"
    ? "No grid fits these remarks."
    : "The grid fills in here as your remarks settle it.";

/** A tone, a headline, and sentences. Only what could be sealed is ever called sound.
 * @type {(found: Checked) => string[]} */
function inWords(found) {
  if (found.status === "waiting") return ["", "Reading…"];
  if (found.status === "unchecked")
    return ["", "Not checked", "The verdict comes back at the next save."];
  if (!found.verdict) {
    const begun = written().columns.filter(({ values }) => values.length);
    const short = begun.some(({ values, uses }) => !uses.length && values.length < lineCount());
    const repeats = "If values may repeat, say on how many lines under the column’s ⋯.";
    return begun.length < (draft.form.layout === "none" ? 2 : 1)
      ? ["", "Begin with the columns", "Name two or more, and list a value for each line."]
      : ["open", "Not a puzzle yet", why(found), short ? repeats : ""];
  }
  const { left_out = [], guesses = [], false: broken = [] } = found;
  const [tone, finding, detail] = counted(found);
  const proviso = [
    left_out.length ? `without ${remarksNumbered(left_out)}` : "",
    guesses.length ? `on ${several(guesses.length, "guess", "guesses")}` : "",
  ].filter(Boolean);
  const faults = [
    broken.length ? `Your answer breaks ${remarksNumbered(broken)}.` : "",
    found.answer_errors?.length ? "Your answer is not complete." : "",
    why(found),
  ];
  const sound = found.status === "unique" && !broken.length;
  return [
    broken.length ? "wrong" : tone === "sound" && !sound ? "open" : tone,
    sound ? "Sound: one solution" : [finding, ...proviso].join(", "),
    detail,
    ...faults,
  ];
}

/** @type {(found: Checked) => string[]} */
function counted({ verdict, solutions, undecided, conflict, spare, grade, board = [] }) {
  if (verdict === "unique") {
    const cut = spare?.length
      ? `Spare: ${spare.length > MOST_NAMED ? `the ${spare.length} dimmed remarks` : remarksNumbered(spare)}.`
      : "Every remark is needed.";
    const caution = spare && spare.length > 1 ? " Cut one at a time." : "";
    return [
      "sound",
      "One solution",
      `${grade ? `Graded ${grade}. ` : ""}${spare ? cut : ""}${caution}`,
    ];
  }
  if (verdict === "ambiguous") {
    const many = undecided?.includes("solutions")
      ? "Two solutions or more"
      : "Over 1,000 solutions";
    const cells = board.flat();
    const settled = cells.filter((values) => values.length === 1).length;
    const detail = cells.every((values) => values.length)
      ? `${settled} of ${several(cells.length, "cell")} settled.`
      : "";
    return ["open", solutions ? several(solutions, "solution") : many, detail];
  }
  if (verdict === "contradictory") {
    const cause = conflict?.length === 1 ? "Nothing fits" : "There is a conflict among";
    return [
      "wrong",
      "No solution",
      conflict?.length ? `${cause} ${remarksNumbered(conflict)}.` : "",
    ];
  }
  return ["open", "Undecided", "The work budget ran out, which proves nothing either way."];
}

/** The guesses that stand under no remark. @param {Guess[]} guesses */
function doubts(guesses) {
  const cards = guesses.filter(({ remarks }) => !remarks.length).map(guessCard);
  if (guesses.length < 2) return cards;
  const takeAll = () => {
    const shown = judged.found.guesses ?? [];
    answerGuesses(Object.fromEntries(shown.map(({ text }) => [text, "yes"])));
  };
  const all = button(`Yes to all ${guesses.length}`, takeAll, { class: "chip" });
  return [...cards, make("p", { class: "chips small" }, "If every reading is right:", all)];
}

/** @param {Checked} found */
function board({ heading = "", lines = [], columns = [], board = [] }) {
  const cells = board.map((line) => line.map((values, at) => cell(values, columns[at].values)));
  return table([heading, ...columns.map(({ name }) => name)], lines, cells);
}

/** An open cell says what it may hold, or what it may not if that is much shorter.
 * @type {(possible: string[], all: string[]) => HTMLElement} */
function cell(possible, all) {
  if (possible.length === 1) return make("td", {}, make("b", { class: "fixed" }, possible[0]));
  const barred = all.filter((value) => !possible.includes(value));
  if (!possible.length) return make("td", {}, "?");
  if (!barred.length) return make("td", {}, make("i", {}, "any"));
  if (barred.length < possible.length - 1) {
    return make("td", {}, make("i", {}, "not "), barred.join(", "));
  }
  return make("td", {}, possible.join(" / "));
}

/** @type {(repair: {add: string[], drop: number[]}, at: number) => HTMLElement} */
function repairCard({ add, drop }, at) {
  const dropped = drop.map((number) => judged.remarks[number - 1]);
  const changes = [
    ...dropped.map(({ text }, n) => [`Drop ${drop[n]}`, make("del", {}, text)]),
    ...add.map((text) => ["Add", text]),
  ].map(([verb, text]) =>
    make("li", {}, make("span", { class: "caps" }, verb), make("span", {}, text)),
  );
  const rest = changes.splice(MOST_SHOWN + Number(changes.length === MOST_SHOWN + 1));
  if (rest.length) changes.push(make("li", { class: "small" }, `and ${rest.length} more`));
  const apply = () => {
    const { remarks } = draft.form;
    const place = remarks.findIndex((remark) => dropped.includes(remark));
    const kept = remarks.filter((remark) => !dropped.includes(remark));
    const end = kept.length - Number(kept.at(-1)?.text === "");
    kept.splice(place < 0 ? end : place, 0, ...add.map((text) => remarkOf(text)));
    draft.form.remarks = kept;
    refill(find("repairs"), []);
    rearranged();
  };
  const more = {
    class: "button",
    "aria-label": `Apply repair ${at + 1}`,
    "data-key": `repair-${at}`,
  };
  return make("div", { class: "repair" }, make("ul", {}, ...changes), button("Apply", apply, more));
}
