// The staircase grid. Its top band is the board again; the rest is the player's pencil.

import { make } from "./dom.js";
import { squareOf } from "./pairs.js";
import { cellSquare, enliven, scriptOf } from "./squares.js";
import { paired } from "./words.js";

/** @import { Session } from "./session.js" */

/** In place of a column's index: the band whose rows are the lines. */
export const LINES = -1;

/** The columns down the side, from the top. @type {(puzzle: Puzzle) => number[]} */
export const bands = ({ columns }) => [LINES, ...[...columns.keys()].slice(1).reverse()];

/** @type {(session: Session, shown: number[]) => [HTMLTableElement, Square[][]]} */
export function staircase(session, shown) {
  const { heading, lines, columns } = session.puzzle;
  const size = lines.length;
  /** @type {(band: number) => Axis[]} */
  const met = (band) => (band === LINES ? columns : columns.slice(0, band));
  const top = met(shown[0]);

  const table = make("table", { class: "staircase", role: "grid", "aria-label": "The staircase" });
  table.style.setProperty("--across", `${top.length * size}`);
  table.style.setProperty("--size", `${size}`);
  const names = top.map(({ name }) => header({ scope: "colgroup", colspan: size }, name));
  const labels = top.flatMap((axis) =>
    axis.labels.map((label, n) => header({ scope: "col", class: edge(n, size) }, label)),
  );
  const corner = make("td", { colspan: 2, rowspan: 2 });
  table.append(make("thead", {}, make("tr", {}, corner, ...names), make("tr", {}, ...labels)));

  const rows = shown.flatMap((band) => {
    const side = band === LINES ? heading : columns[band];
    const body = table.appendChild(make("tbody"));
    return side.labels.map((label, down) => {
      const row = met(band).flatMap((axis, column) =>
        axis.labels.map((_, value) =>
          band === LINES
            ? cellSquare(session, { line: down, column, value })
            : noteSquare(session, { band, down, column, across: value }),
        ),
      );
      const name = down ? [] : [header({ scope: "rowgroup", rowspan: size }, side.name)];
      const cells = row.map(({ button }, n) => make("td", { class: edge(n, size) }, button));
      body.append(make("tr", {}, ...name, header({ scope: "row" }, label), ...cells));
      return row;
    });
  });
  enliven(table, rows, session);
  return [table, rows];
}

/** @type {(attributes: Record<string, string | number>, text: string) => HTMLElement} */
const header = (attributes, text) =>
  make("th", attributes, make("span", { class: scriptOf(text) }, text));

/** @type {(n: number, size: number) => string} */
const edge = (n, size) => (n % size === size - 1 ? "edge" : "");

/** A square between two sought values. A yes greys out the rest of its row and column.
 * @type {(session: Session, pair: Pair) => Square} */
function noteSquare(session, pair) {
  const { puzzle } = session;
  const square = squareOf(pair);
  const rivals = puzzle.lines.flatMap((_, n) => [
    squareOf({ ...pair, down: n }),
    squareOf({ ...pair, across: n }),
  ]);
  const implied = () => rivals.some((rival) => session.notes.get(rival) === "yes");
  return {
    button: make("button", { type: "button", tabindex: -1, "data-square": square }),
    name: paired(square, puzzle),
    mark: () => session.notes.get(square) ?? (implied() ? "implied" : "blank"),
    press: () => session.pencil(square),
  };
}
