// Shows the board or the staircase, whichever the player has chosen.

import { board } from "./board.js";
import { find, findAs, make } from "./dom.js";
import { pairOf } from "./pairs.js";
import { keyOf } from "./rules.js";
import { fit, paint } from "./squares.js";
import { bands, LINES, staircase } from "./staircase.js";
import { keepChoice } from "./storage.js";

/** @import { Session } from "./session.js" */

/** A staircase with more squares than this is shown one band at a time. */
const MOST_SQUARES = 6000;

/** @param {Session} session */
export function startViews(session) {
  const { puzzle } = session;
  const { heading, lines, columns } = puzzle;
  const frame = find("frame");
  const stairs = findAs("view-staircase", HTMLInputElement);
  const band = findAs("band", HTMLSelectElement);
  const all = bands(puzzle);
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
    frame.scrollTo(0, 0);
  }

  /** Bring a square into sight, in whichever view has it. @param {Spot} spot */
  function point(spot) {
    const [selector, home] =
      "cell" in spot
        ? [`[data-cell="${keyOf(spot.cell)}"]`, LINES]
        : [`[data-square="${spot.square}"]`, pairOf(spot.square).band];
    const focused = frame.contains(document.activeElement);
    if (!frame.querySelector(selector)) {
      stairs.checked = true;
      band.value = `${home}`;
      for (const control of [band, find("views")]) control.dispatchEvent(new Event("change"));
    }
    const button = frame.querySelector(selector);
    if (!(button instanceof HTMLElement)) return;
    if (focused) button.focus();
    button.scrollIntoView({ block: "nearest", inline: "nearest" });
    button.animate({ boxShadow: ["inset 0 0 0 3px var(--focus)", "none"] }, 1500);
  }

  // A puzzle with no row opens on the staircase, unless the screen is too small for it.
  const pencilled = session.notes.size > 0;
  stairs.checked ||= pencilled;
  const chosen = keepChoice(puzzle, find("views")) || pencilled;
  keepChoice(puzzle, band);
  draw();
  if (stairs.checked && !chosen && (banded || frame.classList.contains("scrolls"))) {
    findAs("view-board", HTMLInputElement).checked = true;
    draw();
  }
  find("views").addEventListener("change", draw);
  band.addEventListener("change", draw);
  session.watch((outcome) => {
    paint(squares);
    if (outcome.kind === "undone") point(outcome.spot);
  });
  document.fonts.ready.then(() => fit(frame));
  // A phone's toolbar changes the height as it scrolls, and fitting again would lose the place.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) fit(frame);
    width = innerWidth;
  });
}
