// The LEDGER, SAVE and RESULT formats, as workbench/referee/wire.py writes and reads them.

import {
  cellCount,
  fresh,
  GRADES,
  inkCount,
  keyOf,
  left,
  liveStep,
  SMUDGES,
  score,
  spare,
  standing,
} from "./rules.js";

const FIELDS = ["game", "m", "rules", "turn", "ink", "smudge", "hints", "live", "board", "sha"];
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const COUNT = "([0-9]{1,9})";

/** Why a save cannot be loaded, in words for the player. */
export class Refusal extends Error {}

/** @type {(state: State, puzzle: Puzzle) => string} */
export const ledger = (state, puzzle) =>
  `[L] t:${state.turn} ${counts(state)} hint:${state.hints.join("/")}` +
  ` | ${board(state, puzzle)} | v${puzzle.version}`;

/** @type {(state: State, puzzle: Puzzle) => string} */
export const result = (state, puzzle) =>
  `RESULT: AIGC|${puzzle.game}|${puzzle.module}|v${puzzle.version}|end:${state.ending}` +
  `|ch:1|turns:${state.turn}|score:${score(state)}|tape:0|sha:none`;

/** @type {(state: State, puzzle: Puzzle) => string} */
export const save = (state, puzzle) =>
  [
    "-----BEGIN AIGC SAVE-----",
    heading(puzzle),
    `turn:${state.turn} ${counts(state)} hints:${state.hints.join("/")} live:${GRADES[state.live]}`,
    `board:${board(state, puzzle)}`,
    "sha:none",
    "-----END AIGC SAVE-----",
  ].join("\n");

/** @type {(puzzle: Puzzle) => string} */
const heading = ({ game, module, version }) =>
  `game:${game} m:${module} rules:${BigInt(version.split(/\D/)[0])}`;

/** @type {(state: State) => string} */
const counts = (state) =>
  `ink:${inkCount(state)}/${cellCount(state)} smudge:${state.smudges}/${SMUDGES}`;

/** @type {(state: State, puzzle: Puzzle) => string} */
function board(state, puzzle) {
  const lines = state.ink.map((inked, line) => {
    const places = puzzle.columns.map(({ codes }, column) => {
      const remaining = left(state, line, column).map((value) => codes[value]);
      return (inked[column] >= 0 ? "*" : "") + (remaining.join("") || "-");
    });
    return `${line + 1}:${places.join("/")}`;
  });
  return lines.join(" ");
}

/** The state in the text's one SAVE block. It never looks at the answer: `inkIsTrue` does.
 * @type {(text: string, puzzle: Puzzle, ladder: Step[]) => State} */
export function readSave(text, puzzle, ladder) {
  const fields = readFields(text, puzzle);
  /** @type {(name: string, pattern: string, shape: string) => string[]} */
  const field = (name, pattern, shape) =>
    fields[name].match(`^${pattern}$`)?.slice(1) ??
    refuse(`has ${name}:${fields[name].slice(0, 40)} where ${name}:${shape} should be`);

  const total = cellCount(fresh(puzzle));
  const [turn] = field("turn", COUNT, "N").map(Number);
  const [inked] = field("ink", `${COUNT}/${total}`, `N/${total}`).map(Number);
  const [smudges] = field("smudge", `${COUNT}/${SMUDGES}`, `N/${SMUDGES}`).map(Number);
  const hints = field("hints", `${COUNT}/${COUNT}/${COUNT}`, "N/N/N").map(Number);
  const live = GRADES.indexOf(field("live", `(${GRADES.join("|")})`, GRADES.join("|"))[0]);
  field("sha", "none", "none");
  const state = { ...readBoard(fields.board, puzzle), turn, smudges, hints, live };

  if (inked !== inkCount(state)) refuse(`has ink:${inked}, and ${inkCount(state)} stars`);
  if (turn < 1 || (turn === 1 && save(state, puzzle) !== save(fresh(puzzle), puzzle))) {
    refuse(`has turn:${turn}, too early for the rest of it`);
  }
  if (inked === total || smudges >= SMUDGES) refuse("is of a game that has ended");
  if (live && !hints[live - 1]) refuse(`has live:${GRADES[live]}, and no such hint on its bill`);
  if (hints[0] + hints[1] + hints[2] > liveStep(state, ladder) + Math.sign(live)) {
    refuse("has more hints than the steps that it has reached");
  }
  return state;
}

/** @type {(state: State, answer: Table) => boolean} */
export const inkIsTrue = (state, answer) =>
  state.ink.every((line, n) => line.every((value, c) => value < 0 || value === answer[n][c]));

/** Fields are found by name, because a chat may join the lines or quote them.
 * @type {(text: string, puzzle: Puzzle) => Record<string, string>} */
function readFields(text, puzzle) {
  const flat = text
    .replace(/^[ \t>]+/gm, "")
    .replace(INVISIBLE, "")
    .replace(/\s+/g, " ");
  const ended = flat
    .split("BEGIN AIGC SAVE")
    .slice(1)
    .filter((piece) => piece.includes("END AIGC SAVE"));
  const blocks = new Set(ended.map((piece) => bare(piece.split("END AIGC SAVE")[0])));
  if (!blocks.size) refuse("is not whole: one runs from BEGIN AIGC SAVE to END AIGC SAVE");
  if (blocks.size > 1) refuse(`is one of ${blocks.size} here; keep only the one to load`);
  const [stray, ...pieces] = [...blocks][0].split(RegExp(`(${FIELDS.join("|")}):`));
  if (stray.trim()) refuse(`starts with “${stray.trim().slice(0, 40)}”, which is not a field`);

  const names = pieces.filter((_, at) => at % 2 === 0);
  const fields = Object.fromEntries(names.map((name, at) => [name, pieces[2 * at + 1].trim()]));
  const { game, m = "", rules = "" } = fields;
  if (
    game !== undefined &&
    `game:${game} m:${m} rules:${rules.split(".")[0]}` !== heading(puzzle)
  ) {
    refuse(`belongs to another game or version; this one is ${heading(puzzle)}`);
  }
  if (rules.endsWith(".sorted") && !puzzle.sorted) {
    refuse("is from the puzzle file, whose codes or lines are not in this seal's order");
  }
  for (const name of FIELDS) {
    const found = names.filter((other) => other === name).length;
    if (found !== 1) refuse(`should have one ${name}: field, and has ${found}`);
  }
  return fields;
}

/** A block without the dashes and backticks that framed it.
 * @type {(block: string) => string} */
const bare = (block) => block.match(/[^-–—` ](?:.*[^-–—` ])?/)?.[0] ?? "";

/** @type {(text: string, puzzle: Puzzle) => State} */
function readBoard(text, puzzle) {
  // A terminal may have wrapped the board anywhere, so only a space before a number divides it.
  const lines = text.split(/ (?=[0-9]+ ?:)/).map((line) => line.replaceAll(" ", ""));
  if (
    lines.length !== puzzle.lines.length ||
    lines.some((line, n) => !line.startsWith(`${n + 1}:`))
  ) {
    refuse(`should have lines 1 to ${puzzle.lines.length} on its board, in order`);
  }
  const places = lines.map((line, n) => readLine(line.slice(line.indexOf(":") + 1), n, puzzle));
  const ink = places.map((line) => line.map(({ starred, values }) => (starred ? values[0] : -1)));
  const inked = { ...fresh(puzzle), ink };
  const struck = new Set();
  for (const [line, columns] of places.entries()) {
    for (const [column, { values }] of columns.entries()) {
      const needed = Number(ink[line][column] < 0); // ink has taken its own use already
      if (values.some((value) => spare(inked, column, value) < needed)) {
        refuse("has a code standing that its own ink rules out");
      }
      for (const value of puzzle.columns[column].labels.keys()) {
        const cell = { line, column, value };
        if (standing(inked, cell) === "standing" && !values.includes(value))
          struck.add(keyOf(cell));
      }
    }
  }
  return { ...inked, struck };
}

/** @type {(text: string, n: number, puzzle: Puzzle) => {starred: boolean, values: number[]}[]} */
function readLine(text, n, { columns }) {
  const places = text.split("/");
  if (places.length !== columns.length) refuse(`has the wrong number of columns on line ${n + 1}`);
  return places.map((place, column) => {
    const { name, codes } = columns[column];
    const starred = place.startsWith("*");
    const values = [...place.replace(/^-$|^\*/, "")].map((code) => codes.indexOf(code));
    if (
      values.includes(-1) ||
      new Set(values).size < values.length ||
      (starred && values.length !== 1)
    ) {
      refuse(
        `has “${place.slice(0, 40)}” for ${name} on line ${n + 1}, where the codes are ${codes}`,
      );
    }
    return { starred, values };
  });
}

/** @type {(cause: string) => never} */
function refuse(cause) {
  throw new Refusal(`The save ${cause}.`);
}
