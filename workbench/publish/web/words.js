// What the keeper says.

import { pairOf } from "./pairs.js";
import { left, SMUDGES, standing } from "./rules.js";

export const HOW_TO_START = "Pick a value to cross it out. When sure, use Ink.";

/** @type {(items: (string | number)[]) => string} */
const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "Bagley as the founder for bell 3" @type {(cell: Cell, puzzle: Puzzle) => string} */
export function named({ line, column, value }, { lines, columns }) {
  return `${columns[column].labels[value]} as the ${columns[column].name} for ${lines[line]}`;
}

/** "year 1607 with founder Bagley" @type {(square: string, puzzle: Puzzle) => string} */
export function paired(square, { columns }) {
  const { band, down, column, across } = pairOf(square);
  const [one, other] = [columns[band], columns[column]];
  return `${one.name} ${one.labels[down]} with ${other.name} ${other.labels[across]}`;
}

/** @type {(spot: Spot, puzzle: Puzzle) => string} */
const marked = (spot, puzzle) =>
  "cell" in spot
    ? `${named(spot.cell, puzzle)} ${spot.struck ? "is crossed out" : "stands"}`
    : `${paired(spot.square, puzzle)} is ${spot.note ? `pencilled ${spot.note}` : "blank"}`;

/** @type {(outcome: Outcome, state: State, puzzle: Puzzle) => string} */
export function reply(outcome, state, puzzle) {
  const spare = SMUDGES - state.smudges;
  const more = spare === 1 ? "One more spoils" : `${spare} more spoil`;
  const warning = state.ending ? "" : ` ${more} the board.`;
  switch (outcome.kind) {
    case "inked":
      return `Inked: ${named(outcome.cell, puzzle)}.`;
    case "smudged":
      return `A smudge: ${named(outcome.cell, puzzle)} is wrong.${warning}`;
    case "struck":
      return `Crossed out: ${named(outcome.cell, puzzle)}.`;
    case "restored":
      return `Restored: ${named(outcome.cell, puzzle)}.`;
    case "settled":
      return standing(state, outcome.cell) === "inked"
        ? "That is inked, and ink stays."
        : "The ink has ruled that out.";
    case "called": {
      const inked = listed(outcome.inked.map((line) => puzzle.lines[line])) || "nothing";
      const { length } = outcome.wrong;
      const cost = length ? `${counted(length, "smudge")}.${warning}` : "no smudge.";
      return `The call inked ${inked}, with ${cost}`;
    }
    case "undone":
      return `Undone: ${marked(outcome.spot, puzzle)} again.`;
    case "quiet":
      return "";
  }
}

/** As much of a step as the grade tells. @type {(step: Step, grade: number) => string[]} */
export function hintWords({ key, remarks, phrase, reading }, grade) {
  const pair =
    remarks.length > 1
      ? `Remarks ${listed(remarks)} together settle ${phrase}.`
      : `It settles ${phrase}.`;
  return [`Remark ${key} is worth another look.`, pair, reading].slice(0, grade);
}

/** The blank check, which reads the board and never the answer.
 * @type {(state: State, puzzle: Puzzle) => string} */
export function blanks(state, { lines, columns }) {
  const board = lines.map((_, line) => columns.map((_, column) => left(state, line, column)));
  const cells = board.flatMap((places, line) =>
    columns
      .filter((_, column) => !places[column].length)
      .map(({ name }) => `No ${name} stands for ${lines[line]}.`),
  );
  const values = columns.flatMap(({ name, labels }, column) =>
    labels
      .filter((_, value) => !board.some((places) => places[column].includes(value)))
      .map((label) => `The ${name} ${label} stands nowhere.`),
  );
  const found = [...cells, ...values];
  return found.length && !state.ending ? `${found.join(" ")} Restore something.` : "";
}
