// A square of the staircase is known, on the page and in the store, by the values that meet in it.

/** In place of a column's index: the band whose rows are the lines. */
export const LINES = -1;

/** @type {(pair: Pair) => string} */
export const squareOf = ({ band, down, column, across }) => `${band} ${down} ${column} ${across}`;

/** @type {(square: string) => Pair} */
export function pairOf(square) {
  const [band, down, column, across] = square.split(" ").map(Number);
  return { band, down, column, across };
}

/** @type {(puzzle: Puzzle, band: number) => Axis} */
export const axisOf = ({ heading, columns }, band) => (band === LINES ? heading : columns[band]);

/** A press turns a pencil mark from blank to no, to yes, and to blank again.
 * @type {(note: Note | undefined) => Note | undefined} */
export const nextNote = (note) => (note === undefined ? "no" : note === "no" ? "yes" : undefined);

/** A square's own mark; or else "implied", if the ticks in its row or its column of the block have
 * spent that value's uses. A tick says that some line holds both values.
 * @type {(notes: Map<string, Note>, pair: Pair, puzzle: Puzzle) => Note | "implied" | "blank"} */
export function noteAt(notes, pair, puzzle) {
  const [side, top] = [axisOf(puzzle, pair.band), axisOf(puzzle, pair.column)];
  /** @type {(axis: Axis, way: "down" | "across") => number} */
  const ticks = ({ labels }, way) =>
    labels.filter((_, n) => notes.get(squareOf({ ...pair, [way]: n })) === "yes").length;
  const spent = () =>
    ticks(top, "across") >= side.uses[pair.down].most ||
    ticks(side, "down") >= top.uses[pair.across].most;
  return notes.get(squareOf(pair)) ?? (spent() ? "implied" : "blank");
}
