// Lines, sought columns and values count from 0 here. Remarks count from 1, as a player sees them.

interface Axis {
  name: string;
  labels: string[];
  /** On how many lines each value stands. */
  uses: { least: number; most: number }[];
}

/** What a player is told. `pages.py` writes it. */
interface Puzzle {
  game: string;
  module: string;
  version: string;
  commitment: string;
  revealName: string;
  /** The row's numbers, or the given column. */
  heading: Axis;
  /** "bell 3", or the line's given value. */
  lines: string[];
  columns: (Axis & { codes: string })[];
  /** For a round table: the column that names the sitters, and any value given to seat 1. */
  circle: { column: number; first: number | null } | null;
  /** Whether its codes and lines are those of a game from the puzzle file. */
  sorted: boolean;
  keeper: { name: string; repainted: string; spoiled: string; gave_up: string };
}

interface Step {
  key: number;
  remarks: number[];
  deductions: { remarks: number[]; places: [line: number, column: number][] }[];
  phrase: string;
  reading: string;
}

/** What the referee knows, and a player does not. */
interface Sealed {
  reveal: string;
  ladder: Step[];
  answer: Table;
  closing: Closing[];
  /** The walkthrough, for practice. */
  steps: Working[];
}

type Closing = [question: string, answer: string];
type Marks = [square: string, note: Note][];

/** One step of the walkthrough, and the marks that it comes to. */
interface Working {
  text: string;
  remarks: number[];
  marks: Marks;
}

/** What practice says when it is asked. "stuck" is for a puzzle with no walkthrough. */
type Advice =
  | ({ kind: "step" } & Working)
  | { kind: "false"; marks: Marks }
  | { kind: "solved"; closing: Closing[] }
  | { kind: "sound" | "stuck" };

/** Why practice has changed, and the squares to bring into sight. */
interface Change {
  undone?: boolean;
  squares: string[];
}

/** A value for each line and column. */
type Table = number[][];

interface Cell {
  line: number;
  column: number;
  value: number;
}

type Standing = "standing" | "struck" | "inked" | "ruled-out";
type Ending = "repainted" | "spoiled" | "gave-up";

interface State {
  /** The puzzle's, for their uses. */
  readonly columns: readonly Axis[];
  readonly turn: number;
  /** -1 where nothing is inked. */
  readonly ink: Table;
  readonly struck: ReadonlySet<string>;
  readonly smudges: number;
  /** How many steps are billed as a point, a pair and a reading. */
  readonly hints: readonly number[];
  /** The highest grade bought on the live step, from 0 for none to 3 for a reading. */
  readonly live: number;
  readonly ending: Ending | null;
}

type Mark = { act: "enter" | "strike" | "unstrike"; cell: Cell };

type Move =
  Mark | { act: "call"; table: Table } | { act: "hint"; grade: number } | { act: "give up" };

type Outcome =
  | { kind: "inked" | "smudged" | "struck" | "restored" | "settled"; cell: Cell }
  | { kind: "called"; inked: number[]; wrong: number[] }
  | { kind: "undone"; spot: Spot }
  | { kind: "quiet" };

/** A pencil mark on the staircase. The referee never sees it. */
type Note = "no" | "yes";

/** Where a value of the column `band`, down the side, meets a value of `column` along the top. */
interface Pair {
  band: number;
  down: number;
  column: number;
  across: number;
}

/** A square, and how it is marked now. */
type Spot = { cell: Cell; struck: boolean } | { square: string; note?: Note };

/** What undo needs to take back one crossing-out, restoring or pencil mark. */
type Undo = { move: Mark } | { square: string; note?: Note };

/** One square of the board or the staircase. */
interface Square {
  button: HTMLButtonElement;
  name: string;
  /** Absent for a square that takes only pencil marks. */
  cell?: Cell;
  mark(): Standing | Note | "implied" | "blank";
  /** Whether ink here has been a smudge. */
  smudged?(): boolean;
  /** Whether practice's advice is about it, and of which kind. */
  advised?(): "step" | "false" | undefined;
  press(): void;
  /** What a right-click or I does. */
  affirm?(): void;
}

interface Question {
  question: string;
  detail: string;
  /** On the button that says yes. */
  verb: string;
  routine?: boolean;
}
