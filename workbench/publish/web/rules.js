// The referee's rules. They match workbench/referee/rules.py, and the tests hold the two together.

export const SMUDGES = 3;
export const SMUDGE_PRICE = 15;
export const GRADES = ["none", "point", "pair", "reading"];
const GRADE_PRICE = 6;

/** @type {(puzzle: Puzzle) => State} */
export const fresh = (puzzle) => ({
  columns: puzzle.columns,
  turn: 1,
  ink: puzzle.lines.map(() => puzzle.columns.map(() => -1)),
  struck: new Set(),
  smudges: 0,
  hints: [0, 0, 0],
  live: 0,
  ending: null,
});

/** @type {(cell: Cell) => string} */
export const keyOf = ({ line, column, value }) => `${line} ${column} ${value}`;

/** How many of a value's uses ink has not spent.
 * @type {(state: State, column: number, value: number) => number} */
export const spare = ({ columns, ink }, column, value) =>
  columns[column].uses[value].most - ink.filter((line) => line[column] === value).length;

/** @type {(state: State, cell: Cell) => Standing} */
export function standing(state, cell) {
  const inked = state.ink[cell.line][cell.column];
  if (inked === cell.value) return "inked";
  if (inked >= 0 || spare(state, cell.column, cell.value) <= 0) return "ruled-out";
  return state.struck.has(keyOf(cell)) ? "struck" : "standing";
}

/** The values left in one place on the board, inked or not.
 * @type {(state: State, line: number, column: number) => number[]} */
export const left = (state, line, column) =>
  [...state.columns[column].labels.keys()].filter((value) =>
    ["standing", "inked"].includes(standing(state, { line, column, value })),
  );

/** @type {(state: State) => number} */
export const inkCount = (state) => state.ink.flat().filter((value) => value >= 0).length;

/** @type {(state: State) => number} */
export const cellCount = (state) => state.ink.flat().length;

/** @type {(state: State, step: Step) => Step["deductions"]} */
const unfinished = ({ ink }, { deductions }) =>
  deductions.filter(({ places }) => places.some(([line, column]) => ink[line][column] < 0));

/** @type {(state: State, ladder: Step[]) => number} */
export const liveStep = (state, ladder) =>
  ladder.findIndex((step) => unfinished(state, step).length);

/** Where ink has finished some of the step's deductions: what the first open one rests on.
 * A point names one remark: the key while it is still of use, and otherwise the lowest.
 * @type {(state: State, step: Step) => number[] | undefined} */
export function onward(state, step) {
  const open = unfinished(state, step);
  if (open.length === step.deductions.length) return undefined;
  const { remarks } = open[0];
  if (state.live > 1) return remarks;
  return remarks.includes(step.key) ? [step.key] : remarks.slice(0, 1);
}

/** What a hint of this grade would cost now.
 * @type {(state: State, grade: number) => number} */
export const price = (state, grade) => GRADE_PRICE * Math.max(0, grade - state.live);

/** @type {(state: State) => number} */
export const hintCost = (state) =>
  state.hints.reduce((sum, count, index) => sum + count * GRADE_PRICE * (index + 1), 0);

/** The score or, while the game runs, what a repainted board would earn.
 * @type {(state: State) => number} */
export function score(state) {
  if (state.ending && state.ending !== "repainted") return 0;
  return Math.max(1, 100 - hintCost(state) - SMUDGE_PRICE * state.smudges);
}

/** Play one move. One that does not count gives back the very same state.
 * @type {(state: State, move: Move, sealed: Sealed) => [State, Outcome]} */
export function step(state, move, sealed) {
  if (state.ending) return [state, { kind: "quiet" }];
  switch (move.act) {
    case "call":
      return call(state, move.table, sealed);
    case "hint":
      return [hint(state, move.grade), { kind: "quiet" }];
    case "give up":
      return [{ ...state, ending: "gave-up" }, { kind: "quiet" }];
  }
  const { act, cell } = move;
  const now = standing(state, cell);
  if (now === "inked" || now === "ruled-out") return [state, { kind: "settled", cell }];
  if (act === "enter") return enter(state, cell, sealed);
  if ((act === "strike") === (now === "struck")) return [state, { kind: "quiet" }];
  const struck = new Set(state.struck);
  if (!struck.delete(keyOf(cell))) struck.add(keyOf(cell));
  const kind = act === "strike" ? "struck" : "restored";
  return [
    { ...state, turn: state.turn + 1, struck },
    { kind, cell },
  ];
}

/** @type {(state: State, cell: Cell, sealed: Sealed) => [State, Outcome]} */
function enter(state, cell, sealed) {
  if (sealed.answer[cell.line][cell.column] !== cell.value) {
    return [paint(state, state.ink, 1, sealed), { kind: "smudged", cell }];
  }
  const ink = state.ink.map((line) => [...line]);
  ink[cell.line][cell.column] = cell.value;
  return [paint(state, ink, 0, sealed), { kind: "inked", cell }];
}

/** @type {(state: State, table: Table, sealed: Sealed) => [State, Outcome]} */
function call(state, table, sealed) {
  const lines = [...table.keys()];
  const wrong = lines.filter((n) => table[n].join() !== sealed.answer[n].join());
  const inked = lines.filter((n) => !wrong.includes(n) && state.ink[n].includes(-1));
  const ink = state.ink.map((line, n) => (inked.includes(n) ? table[n] : line));
  return [paint(state, ink, wrong.length, sealed), { kind: "called", inked, wrong }];
}

/** Take a turn that leaves this ink and adds these smudges.
 * @type {(before: State, ink: Table, added: number, sealed: Sealed) => State} */
function paint(before, ink, added, { ladder }) {
  const smudges = Math.min(SMUDGES, before.smudges + added);
  const state = { ...before, turn: before.turn + 1, ink, smudges };
  if (smudges === SMUDGES) return { ...state, ending: "spoiled" };
  if (inkCount(state) === cellCount(state)) return { ...state, ending: "repainted" };
  return liveStep(state, ladder) === liveStep(before, ladder) ? state : { ...state, live: 0 };
}

/** The dearer grade replaces the cheaper on the bill.
 * @type {(state: State, grade: number) => State} */
function hint(state, grade) {
  if (grade <= state.live) return state;
  const hints = state.hints.map(
    (count, index) => count + Number(index + 1 === grade) - Number(index + 1 === state.live),
  );
  return { ...state, turn: state.turn + 1, hints, live: grade };
}
