// Lines, sought columns and values count from 0 here. Remarks count from 1, as a player sees them.

interface Axis {
  name: string;
  labels: string[];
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
  /** Whether its codes and lines are those of a game from the puzzle file. */
  sorted: boolean;
  keeper: { name: string; repainted: string; spoiled: string; gave_up: string };
}

interface Step {
  key: number;
  remarks: number[];
  places: [line: number, column: number][];
  phrase: string;
  reading: string;
}

/** What the referee knows, and a player does not. */
interface Sealed {
  reveal: string;
  ladder: Step[];
  answer: Table;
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

/** A pencil mark between two sought columns of the staircase. The referee never sees it. */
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
  press(): void;
}

interface Question {
  question: string;
  detail: string;
  /** On the button that says yes. */
  verb: string;
  routine?: boolean;
}
