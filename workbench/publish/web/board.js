// The board: the lines side by side, and under each the values that it might hold.

import { make } from "./dom.js";
import { cellSquare, enliven, scriptOf } from "./squares.js";

/** @import { Session } from "./session.js" */

/** @type {(session: Session) => [HTMLTableElement, Square[][]]} */
export function board(session) {
  const { heading, lines, columns } = session.puzzle;
  const heads = lines.map((line, n) => {
    const label = heading.labels[n];
    const noun = make("span", { class: "noun" }, line.slice(0, -label.length));
    return make(
      "th",
      { scope: "col" },
      noun,
      make("span", { class: `label ${scriptOf(label)}` }, label),
    );
  });
  const corner = make("th", { scope: "col" }, make("span", {}, heading.name));
  const table = make("table", { class: "board", role: "grid", "aria-label": "The board" });
  table.append(make("thead", {}, make("tr", {}, corner, ...heads)));
  table.classList.toggle("given", lines[0] === heading.labels[0]);
  table.style.setProperty("--across", `${lines.length}`);

  const rows = columns.flatMap(({ name, labels }, column) => {
    const band = make(
      "th",
      { scope: "rowgroup", colspan: lines.length + 1 },
      make("span", {}, name),
    );
    const body = table.appendChild(make("tbody", {}, make("tr", { class: "band" }, band)));
    return labels.map((label, value) => {
      const row = lines.map((_, line) => cellSquare(session, { line, column, value }));
      const cells = row.map(({ button }) => make("td", {}, button));
      body.append(make("tr", {}, make("th", { scope: "row" }, make("span", {}, label)), ...cells));
      return row;
    });
  });
  enliven(table, rows, session);
  return [table, rows];
}
