// Shows the board or the staircase, whichever the player has chosen.

import { board } from "./board.js";
import { find, findAs, make } from "./dom.js";
import { fit, paint } from "./squares.js";
import { bands, LINES, staircase } from "./staircase.js";

/** @import { Session } from "./session.js" */

/** A staircase with more squares than this is shown one band at a time. */
const MOST_SQUARES = 6000;

/** @param {Session} session */
export function startViews(session) {
  const { heading, lines, columns } = session.puzzle;
  const frame = find("frame");
  const stairs = findAs("view-staircase", HTMLInputElement);
  const band = findAs("band", HTMLSelectElement);
  const all = bands(session.puzzle);
  const banded = (lines.length ** 2 * all.length * (all.length + 1)) / 2 > MOST_SQUARES;
  const names = all.map((c) => (c === LINES ? heading : columns[c]).name);
  band.append(...all.map((value, n) => make("option", { value }, names[n])));

  /** @type {Square[][]} */
  let squares = [];
  function draw() {
    const shown = banded ? [Number(band.value)] : all;
    const [table, rows] = stairs.checked ? staircase(session, shown) : board(session);
    squares = rows;
    find("band-choice").hidden = !(stairs.checked && banded);
    find("staircase-help").hidden = !stairs.checked;
    paint(squares);
    frame.replaceChildren(table);
    fit(frame);
  }

  // A puzzle with no row opens on the staircase, unless the screen is too small for it.
  const pencilled = session.notes.size > 0;
  stairs.checked ||= pencilled;
  draw();
  if (stairs.checked && !pencilled && (banded || frame.classList.contains("scrolls"))) {
    findAs("view-board", HTMLInputElement).checked = true;
    draw();
  }
  find("views").addEventListener("change", draw);
  band.addEventListener("change", draw);
  session.watch(() => paint(squares));
  document.fonts.ready.then(() => fit(frame));
  // A phone's toolbar changes the height as it scrolls, and fitting again would lose the place.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) fit(frame);
    width = innerWidth;
  });
}
