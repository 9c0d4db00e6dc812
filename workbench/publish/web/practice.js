// Practice: free ticks and crosses, checked on request, with the walkthrough's steps for help.
// It knows nothing of the scored game, and is stored apart from it.

import { axisOf, LINES, noteAt, pairOf, squareOf } from "./pairs.js";
import { recall, storageKey, store } from "./storage.js";

const UNDO_DEPTH = 500;

export class Practice {
  /** By square. @type {Map<string, Note>} */
  notes = new Map();
  /** Whether these marks have been checked or helped along, and so tell of the answer. */
  helped = false;
  /** What was last asked for. It lasts while any of its marks is still to be made or mended.
   * @type {Advice | undefined} */
  advice;
  /** For each change, how its squares stood before. @type {[string, Note | null][][]} */
  #undos = [];
  /** @type {((change: Change) => void)[]} */
  #watchers = [];
  #sealed;
  #key;

  /** @param {Puzzle} puzzle @param {Sealed} sealed */
  constructor(puzzle, sealed) {
    this.puzzle = puzzle;
    this.#sealed = sealed;
    this.#key = `${storageKey(puzzle)}:practice`;
    this.#recall();
    addEventListener("storage", ({ key }) => {
      if (key !== this.#key) return;
      this.#recall();
      this.#tell({ squares: [] });
    });
  }

  /** Call this now, and after every change. @param {(change: Change) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher({ squares: [] });
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  /** Whether every line has a tick in every column, true or not. */
  get full() {
    const { lines, columns } = this.puzzle;
    return lines.every((_, line) => columns.every((_, column) => this.ticked(line, column).length));
  }

  /** The values ticked for a line. @param {number} down @param {number} column */
  ticked(down, column) {
    return [...this.puzzle.columns[column].labels.keys()].filter(
      (across) => this.notes.get(squareOf({ band: LINES, down, column, across })) === "yes",
    );
  }

  /** Make or rub out these marks, as one change. @param {[string, Note | undefined][]} marks */
  mark(marks) {
    this.#undos.push(marks.map(([square]) => [square, this.notes.get(square) ?? null]));
    this.#undos = this.#undos.slice(-UNDO_DEPTH);
    this.#write(marks);
  }

  undo() {
    const last = this.#undos.pop();
    if (last) this.#write(last, true);
  }

  check() {
    this.#advise(this.#verdict());
  }

  nextStep() {
    const verdict = this.#verdict();
    this.#advise(verdict.kind === "sound" ? this.#firstOpenStep() : verdict);
  }

  clear() {
    this.#forget();
    this.#changed();
  }

  /** @returns {Advice} */
  #verdict() {
    const marks = [...this.notes].filter(([square, note]) => note !== this.#truth(square));
    if (marks.length) return { kind: "false", marks };
    return this.full ? { kind: "solved", closing: this.#sealed.closing } : { kind: "sound" };
  }

  /** @param {string} square @returns {Note} */
  #truth(square) {
    const { band, down, column, across } = pairOf(square);
    const holdsBoth = this.#sealed.answer.some(
      (values, line) =>
        (band === LINES ? line : values[band]) === down && values[column] === across,
    );
    return holdsBoth ? "yes" : "no";
  }

  /** All that the steps before it show is marked already, so it follows from the player's marks.
   * @returns {Advice} */
  #firstOpenStep() {
    for (const step of this.#sealed.steps) {
      const marks = this.#unmade(step.marks);
      if (marks.length) return { kind: "step", ...step, marks };
    }
    return { kind: "stuck" };
  }

  /** @param {Marks} marks */
  #unmade(marks) {
    return marks.filter(([square, note]) => {
      const shown = noteAt(this.notes, pairOf(square), this.puzzle);
      return note !== (shown === "implied" ? "no" : shown);
    });
  }

  /** @param {Advice} advice */
  #advise(advice) {
    this.helped = true;
    this.advice = advice;
    this.#changed({ squares: "marks" in advice ? advice.marks.map(([square]) => square) : [] });
  }

  /** @param {[string, Note | null | undefined][]} marks */
  #write(marks, undone = false) {
    for (const [square, note] of marks) {
      if (note) this.notes.set(square, note);
      else this.notes.delete(square);
    }
    this.advice = this.#stillStanding(this.advice);
    // Unasked, a verdict on a full grid would be a free call for a scored game.
    if (this.helped && this.full && this.#verdict().kind === "solved") {
      this.advice = this.#verdict();
    }
    this.#changed({ undone, squares: undone ? marks.map(([square]) => square) : [] });
  }

  /** What is left to do of the advice. @param {Advice | undefined} advice */
  #stillStanding(advice) {
    if (advice?.kind !== "step" && advice?.kind !== "false") return undefined;
    const marks =
      advice.kind === "step"
        ? this.#unmade(advice.marks)
        : advice.marks.filter(([square, note]) => this.notes.get(square) === note);
    return marks.length ? { ...advice, marks } : undefined;
  }

  /** @param {Change} change */
  #changed(change = { squares: [] }) {
    store(this.#key, { notes: [...this.notes], helped: this.helped, undos: this.#undos });
    this.#tell(change);
  }

  /** @param {Change} change */
  #tell(change) {
    for (const watcher of this.#watchers) watcher(change);
  }

  #forget() {
    this.notes = new Map();
    this.helped = false;
    this.advice = undefined;
    this.#undos = [];
  }

  /** A store that is barred, empty or damaged leaves a blank grid. */
  #recall() {
    this.#forget();
    try {
      const { notes, helped, undos } = recall(this.#key);
      this.helped = Boolean(helped);
      if (![...notes, ...undos.flat()].every(([square]) => this.#exists(square))) return;
      this.notes = new Map(notes);
      this.#undos = undos;
      if (helped && this.#verdict().kind === "solved") this.advice = this.#verdict();
    } catch {
      this.#forget();
    }
  }

  /** @param {string} square */
  #exists(square) {
    const { band, down, column, across } = pairOf(square);
    const { puzzle } = this;
    return down in axisOf(puzzle, band).labels && across in puzzle.columns[column].labels;
  }
}
