// What the keeper says.

import { make } from "./dom.js";
import { LINES, pairOf } from "./pairs.js";
import { left, onward, SMUDGES, standing } from "./rules.js";

export const HOW_TO_START = "Pick a value to cross it out. When sure, use Ink.";
export const HOW_TO_PRACTISE = "Pick a square once for a cross, and twice for a tick.";
const MOST_NAMED = 6;

/** @type {(items: (string | number)[]) => string} */
const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "Bagley as the founder for bell 3" @type {(cell: Cell, puzzle: Puzzle) => string} */
export function named({ line, column, value }, { lines, columns }) {
  return `${columns[column].labels[value]} as the ${columns[column].name} for ${lines[line]}`;
}

/** "year 1607 with founder Bagley" @type {(square: string, puzzle: Puzzle) => string} */
export function paired(square, { lines, columns }) {
  const { band, down, column, across } = pairOf(square);
  const [one, other] = [columns[band], columns[column]];
  const side = band === LINES ? lines[down] : `${one.name} ${one.labels[down]}`;
  return `${side} with ${other.name} ${other.labels[across]}`;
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

/** @type {(remarks: number[]) => string} */
const cited = (remarks) => `remark${remarks.length > 1 ? "s" : ""} ${listed(remarks)}`;

/** As much of a step as the grade bought tells. @type {(step: Step, state: State) => string[]} */
export function hintWords(step, state) {
  const { key, remarks, phrase, reading } = step;
  const pair =
    remarks.length > 1
      ? `Remarks ${listed(remarks)} together settle ${phrase}.`
      : `It settles ${phrase}.`;
  const words = [`Remark ${key} is worth another look.`, pair, reading].slice(0, state.live);
  const next = onward(state, step);
  if (!next) return words;
  const grounds = next.length ? cited(next) : "the rules alone";
  return [...words, `Your ink has done part of this step. What comes next rests on ${grounds}.`];
}

/** @type {(advice: Advice, puzzle: Puzzle) => string[]} */
export function adviceWords(advice, puzzle) {
  /** @type {(marks: Marks, note: Note) => string} */
  function squares(marks, note) {
    const names = marks.filter((mark) => mark[1] === note).map(([at]) => paired(at, puzzle));
    const more = names.length - MOST_NAMED;
    return listed(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more, outlined`] : names);
  }
  /** @type {(marks: Marks, tick: string, cross: string) => string} */
  function told(marks, tick, cross) {
    const [ticks, crosses] = [squares(marks, "yes"), squares(marks, "no")];
    return [ticks && `${tick} ${ticks}.`, crosses && `${cross} ${crosses}.`].join(" ").trim();
  }
  switch (advice.kind) {
    case "step":
      return [advice.text, told(advice.marks, "Tick", "Cross out")];
    case "false": {
      const { length } = advice.marks;
      const count = `${counted(length, "mark")} ${length > 1 ? "are" : "is"} false.`;
      return [`${count} ${told(advice.marks, "Wrongly ticked:", "Wrongly crossed out:")}`];
    }
    case "sound":
      return ["No mark is false so far."];
    case "solved":
      return ["Solved. The top band is full, and every mark is true."];
    case "stuck":
      return ["No mark is false, and this puzzle has no walkthrough to take a step from."];
  }
}

/** @type {(closing: Closing) => HTMLElement} */
export const answered = ([question, answer]) =>
  make("p", {}, `${question} `, make("strong", {}, answer));

/** The blank check, which reads the board and never the answer.
 * @type {(state: State, puzzle: Puzzle) => string} */
export function blanks(state, { lines, columns }) {
  const board = lines.map((_, line) => columns.map((_, column) => left(state, line, column)));
  const cells = board.flatMap((places, line) =>
    columns
      .filter((_, column) => !places[column].length)
      .map(({ name }) => `No ${name} stands for ${lines[line]}.`),
  );
  const values = columns.flatMap(({ name, labels, uses }, column) =>
    labels.flatMap((label, value) => {
      const { length } = board.filter((places) => places[column].includes(value));
      const where = length ? "in too few places" : "nowhere";
      return length < uses[value].least ? [`The ${name} ${label} stands ${where}.`] : [];
    }),
  );
  const found = [...cells, ...values];
  return found.length && !state.ending ? `${found.join(" ")} Restore something.` : "";
}
