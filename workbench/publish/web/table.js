// The round table: its seats in a ring, clockwise from the top, each with whoever is settled there.

import { find, make } from "./dom.js";
import { onMode, practising } from "./modes.js";

/** @import { Practice } from "./practice.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Practice} practice */
export function startTable(session, practice) {
  const { lines, columns, circle } = session.puzzle;
  if (!circle) return;
  const { column, first } = circle;

  const sitters = lines.map((line, n) => {
    const sitter = make("span", { class: "sitter" });
    const number = make("b", { "aria-hidden": "true" }, `${n + 1}`);
    const seat = make("li", {}, number, make("span", { class: "unseen" }, `${line} `), sitter);
    const turn = n / lines.length;
    seat.style.setProperty("--turn", `${turn}turn`);
    seat.dataset.side = turn === 0 ? "top" : turn === 0.5 ? "foot" : turn < 0.5 ? "right" : "left";
    find("seats").append(seat);
    return sitter;
  });
  find("round-table").style.setProperty("--seats", `${lines.length}`);

  /** @type {(line: number) => number[]} */
  function settled(line) {
    if (practising()) return practice.ticked(line, column);
    const value = (session.revealed?.answer ?? session.state.ink)[line][column];
    return value < 0 ? [] : [value];
  }

  function draw() {
    for (const [line, sitter] of sitters.entries()) {
      const values = line === 0 && first !== null ? [first] : settled(line);
      sitter.textContent = values.map((value) => columns[column].labels[value]).join(" / ");
    }
  }
  session.watch(draw);
  practice.watch(draw);
  onMode(draw);
}
