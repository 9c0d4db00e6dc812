// The staircase grid. In a scored game its top band is the board again, and the rest is the
// player's pencil. In practice it is all pencil.

import { make } from "./dom.js";
import { axisOf, LINES, nextNote, noteAt, squareOf } from "./pairs.js";
import { Practice } from "./practice.js";
import { cellSquare, enliven, scriptOf } from "./squares.js";
import { paired } from "./words.js";

/** @import { Session } from "./session.js" */

/** The columns down the side, from the top. @type {(puzzle: Puzzle) => number[]} */
export const bands = ({ columns }) => [LINES, ...[...columns.keys()].slice(1).reverse()];

/** The columns that a band meets. @type {(puzzle: Puzzle, band: number) => Axis[]} */
const met = ({ columns }, band) => (band === LINES ? columns : columns.slice(0, band));

/** How many squares a band has across. @type {(puzzle: Puzzle, band: number) => number} */
export const widthOf = (puzzle, band) => met(puzzle, band).flatMap(({ labels }) => labels).length;

/** @type {(game: Session | Practice, shown: number[]) => [HTMLTableElement, Square[][]]} */
export function staircase(game, shown) {
  const { puzzle } = game;
  const top = met(puzzle, shown[0]);

  const table = make("table", { class: "staircase", role: "grid", "aria-label": "The staircase" });
  table.style.setProperty("--across", `${widthOf(puzzle, shown[0])}`);
  const names = top.map((axis) => title(axis, "colgroup", "colspan"));
  const labels = top.flatMap((axis) =>
    axis.labels.map((label, n) => header({ scope: "col", class: edge(n, axis) }, label)),
  );
  const corner = make("td", { colspan: 2, rowspan: 2 });
  table.append(make("thead", {}, make("tr", {}, corner, ...names), make("tr", {}, ...labels)));

  const rows = shown.flatMap((band) => {
    const side = axisOf(puzzle, band);
    const body = table.appendChild(make("tbody"));
    return side.labels.map((label, down) => {
      const name = down ? [] : [title(side, "rowgroup", "rowspan")];
      const row = body.appendChild(make("tr", {}, ...name, header({ scope: "row" }, label)));
      return met(puzzle, band).flatMap((axis, column) =>
        axis.labels.map((_, across) => {
          const square = squareAt(game, { band, down, column, across });
          row.append(make("td", { class: edge(across, axis) }, square.button));
          return square;
        }),
      );
    });
  });
  enliven(table, rows, game);
  return [table, rows];
}

/** @type {(attributes: Record<string, string | number>, text: string) => HTMLElement} */
const header = (attributes, text) =>
  make("th", attributes, make("span", { class: scriptOf(text) }, text));

/** @type {(axis: Axis, scope: string, span: "colspan" | "rowspan") => HTMLElement} */
function title({ name, labels }, scope, span) {
  const cell = header({ scope, [span]: labels.length }, name);
  cell.style.setProperty("--size", `${labels.length}`);
  return cell;
}

/** @type {(n: number, axis: Axis) => string} */
const edge = (n, { labels }) => (n === labels.length - 1 ? "edge" : "");

/** @type {(game: Session | Practice, pair: Pair) => Square} */
function squareAt(game, pair) {
  const { band, down, column, across } = pair;
  if (band === LINES && !(game instanceof Practice)) {
    return cellSquare(game, { line: down, column, value: across });
  }
  const square = squareOf(pair);
  const pencilled = {
    button: make("button", { type: "button", tabindex: -1, "data-square": square }),
    name: paired(square, game.puzzle),
    mark: () => noteAt(game.notes, pair, game.puzzle),
  };
  if (!(game instanceof Practice)) return { ...pencilled, press: () => game.pencil(square) };
  return {
    ...pencilled,
    press: () => game.mark([[square, nextNote(game.notes.get(square))]]),
    affirm: () => game.mark([[square, game.notes.get(square) === "yes" ? undefined : "yes"]]),
    advised() {
      const { advice } = game;
      const named = advice && "marks" in advice && advice.marks.some(([at]) => at === square);
      return named ? advice.kind : undefined;
    },
  };
}
