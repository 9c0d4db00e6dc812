// How a pencil square is known, on the page and in the store: by the two values that meet in it.

/** @type {(pair: Pair) => string} */
export const squareOf = ({ band, down, column, across }) => `${band} ${down} ${column} ${across}`;

/** @type {(square: string) => Pair} */
export function pairOf(square) {
  const [band, down, column, across] = square.split(" ").map(Number);
  return { band, down, column, across };
}
