// One player's game: its state, their working, and keeping both across a reload.

import { nextNote } from "./pairs.js";
import { fresh, keyOf, liveStep, onward, standing, step } from "./rules.js";
import { canStore, recall, storageKey, store } from "./storage.js";
import { inkIsTrue, Refusal, readSave, save } from "./wire.js";

const UNDO_DEPTH = 500;

/** For each smudge that a move took, the cells that it staked.
 * @type {(move: Move, outcome: Outcome, before: State) => Cell[][]} */
function smudgedBy(move, outcome, before) {
  if (outcome.kind === "smudged") return [[outcome.cell]];
  if (outcome.kind !== "called" || move.act !== "call") return [];
  return outcome.wrong.map((line) =>
    move.table[line]
      .map((value, column) => ({ line, column, value }))
      .filter((cell) => standing(before, cell) !== "inked"),
  );
}

export class Session {
  /** Pencil marks on the staircase, by square. @type {Map<string, Note>} */
  notes = new Map();
  /** The remarks that are ticked off. @type {Set<number>} */
  ticks = new Set();
  /** False while the browser refuses to store the game. */
  stored = canStore();
  /** What each smudge was for: cells that are not all true. @type {Cell[][]} */
  #smudges = [];
  /** What has been chosen in the call's form. @type {Cell[]} */
  #draft = [];
  /** @type {Undo[]} */
  #undos = [];
  /** A finished game has no SAVE, so it is stored as the state before and the last move.
   * @type {{before: State, move: Move} | undefined} */
  #finish;
  /** @type {((outcome: Outcome) => void)[]} */
  #watchers = [];
  #sealed;
  #key;

  /** @param {Puzzle} puzzle @param {Sealed} sealed */
  constructor(puzzle, sealed) {
    this.puzzle = puzzle;
    this.state = fresh(puzzle);
    this.#sealed = sealed;
    this.#key = storageKey(puzzle);
    this.#recall();
    addEventListener("storage", ({ key }) => {
      if (key !== this.#key) return;
      this.#recall();
      this.#tell({ kind: "quiet" });
    });
  }

  /** Call this now, and after every change. @param {(outcome: Outcome) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher({ kind: "quiet" });
  }

  /** The live step, if a hint has been bought on it. */
  get hinted() {
    const { state } = this;
    const { ladder } = this.#sealed;
    return state.live && !state.ending ? ladder[liveStep(state, ladder)] : undefined;
  }

  /** The remarks that the hint names. */
  get hintedRemarks() {
    const step = this.hinted;
    if (!step) return [];
    if (this.state.live > 1) return step.remarks;
    return [...new Set([step.key, ...(onward(this.state, step) ?? [])])];
  }

  /** The reveal, once the game has ended. */
  get revealed() {
    return this.state.ending ? this.#sealed : undefined;
  }

  /** Whether a game is running with something done on its board or staircase. */
  get hasMarks() {
    return !this.state.ending && (this.state.turn > 1 || this.notes.size > 0);
  }

  /** Whether starting again would lose anything. */
  get underWay() {
    return this.hasMarks || (!this.state.ending && this.ticks.size > 0);
  }

  get canUndo() {
    return !this.state.ending && this.#undos.length > 0;
  }

  /** Whether these cells hold all that some smudge was for. @param {Cell[]} cells */
  repeatsSmudge(cells) {
    const keys = cells.map(keyOf);
    return this.#smudges.some((smudge) => smudge.every((cell) => keys.includes(keyOf(cell))));
  }

  /** @param {number} line @param {number} column */
  drafted(line, column) {
    return this.#draft.find((cell) => cell.line === line && cell.column === column);
  }

  /** Choose a value in the call's form, or none.
   * @param {number} line @param {number} column @param {number} [value] */
  draft(line, column, value) {
    const old = this.drafted(line, column);
    this.#draft = this.#draft.filter((cell) => cell !== old);
    if (value !== undefined) this.#draft.push({ line, column, value });
    this.#changed();
  }

  /** @param {Move} move */
  play(move) {
    this.#changed(this.#step(move));
  }

  /** Cross a value out, or restore it. @param {Cell} cell */
  toggle(cell) {
    const struck = standing(this.state, cell) === "struck";
    const outcome = this.#step({ act: struck ? "unstrike" : "strike", cell });
    if (outcome.kind === "struck" || outcome.kind === "restored") {
      this.#undos.push({ move: { act: struck ? "strike" : "unstrike", cell } });
    }
    this.#changed(outcome);
  }

  /** @param {string} square */
  pencil(square) {
    if (this.state.ending) return;
    const note = this.notes.get(square);
    this.#undos.push({ square, note });
    this.#note(square, nextNote(note));
    this.#changed();
  }

  /** Taking back a crossing-out is a move like any other, and takes a turn. */
  undo() {
    const last = this.canUndo ? this.#undos.pop() : undefined;
    if (!last) return;
    if ("move" in last) this.#step(last.move);
    else this.#note(last.square, last.note);
    const spot =
      "move" in last ? { cell: last.move.cell, struck: last.move.act === "strike" } : last;
    this.#changed({ kind: "undone", spot });
  }

  /** @param {number} remark */
  tick(remark) {
    if (!this.ticks.delete(remark)) this.ticks.add(remark);
    this.#changed();
  }

  restart() {
    this.#clear();
    this.#changed();
  }

  /** Check a save as far as can be done without the answer. Throws a Refusal.
   * @param {string} text */
  read(text) {
    return readSave(text, this.puzzle, this.#sealed.ladder);
  }

  /** Start a new game from a save. The old game goes before the ink is checked: otherwise a
   * forged save would test a guess for nothing. Throws a Refusal. @param {State} saved */
  resume(saved) {
    this.restart();
    this.#adopt(saved);
    this.#changed();
  }

  /** @param {State} saved */
  #adopt(saved) {
    if (!inkIsTrue(saved, this.#sealed.answer)) {
      throw new Refusal("The save’s ink is not from this puzzle. The board is blank.");
    }
    this.state = saved;
  }

  /** @param {Move} move */
  #step(move) {
    const before = this.state;
    const [state, outcome] = step(before, move, this.#sealed);
    this.state = state;
    if (state.ending && !before.ending) this.#finish = { before, move };
    this.#smudges.push(...smudgedBy(move, outcome, before));
    // The form must not go on offering a value that the player has since rejected.
    if (outcome.kind === "struck" || outcome.kind === "smudged") {
      this.#draft = this.#draft.filter((cell) => keyOf(cell) !== keyOf(outcome.cell));
    }
    return outcome;
  }

  /** @param {string} square @param {Note | undefined} note */
  #note(square, note) {
    if (note) this.notes.set(square, note);
    else this.notes.delete(square);
  }

  #clear() {
    this.state = fresh(this.puzzle);
    this.notes = new Map();
    this.ticks = new Set();
    this.#smudges = [];
    this.#draft = [];
    this.#undos = [];
    this.#finish = undefined;
  }

  /** @param {Outcome} outcome */
  #changed(outcome = { kind: "quiet" }) {
    // What ink has since decided can no longer be undone.
    const open = this.#undos.filter(
      (undo) =>
        "square" in undo || ["standing", "struck"].includes(standing(this.state, undo.move.cell)),
    );
    this.#undos = open.slice(-UNDO_DEPTH);
    this.#store();
    this.#tell(outcome);
  }

  /** @param {Outcome} outcome */
  #tell(outcome) {
    for (const watcher of this.#watchers) watcher(outcome);
  }

  #store() {
    const record = {
      save: save(this.#finish?.before ?? this.state, this.puzzle),
      finish: this.#finish?.move,
      notes: [...this.notes],
      ticks: [...this.ticks],
      undos: this.#undos,
      smudges: this.#smudges,
      draft: this.#draft,
    };
    this.stored = store(this.#key, record);
  }

  /** A store that is barred, empty or damaged leaves a blank board. */
  #recall() {
    this.#clear();
    try {
      const record = recall(this.#key);
      this.#adopt(this.read(record.save));
      if (record.finish) this.#step(record.finish);
      this.notes = new Map(record.notes);
      this.ticks = new Set(record.ticks);
      this.#undos = [...record.undos];
      this.#smudges = [...(record.smudges ?? [])];
      this.#draft = [...(record.draft ?? [])];
    } catch {
      this.#clear();
    }
  }
}
