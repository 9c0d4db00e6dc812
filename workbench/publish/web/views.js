// Shows the board or the staircase, whichever the player has chosen. Practice has the staircase.

import { board } from "./board.js";
import { find, findAs, make } from "./dom.js";
import { onMode, practising } from "./modes.js";
import { axisOf, LINES, pairOf } from "./pairs.js";
import { keyOf } from "./rules.js";
import { fit, paint } from "./squares.js";
import { bands, staircase, widthOf } from "./staircase.js";
import { keepChoice } from "./storage.js";

/** @import { Practice } from "./practice.js" */
/** @import { Session } from "./session.js" */

/** A staircase with more squares than this is shown one band at a time. */
const MOST_SQUARES = 6000;

/** @param {Session} session @param {Practice} practice */
export function startViews(session, practice) {
  const { puzzle } = session;
  const frame = find("frame");
  const stairs = findAs("view-staircase", HTMLInputElement);
  const band = findAs("band", HTMLSelectElement);
  const all = bands(puzzle);
  const sizes = all.map((each) => axisOf(puzzle, each).labels.length * widthOf(puzzle, each));
  const banded = sizes.reduce((sum, size) => sum + size) > MOST_SQUARES;
  band.append(...all.map((value) => make("option", { value }, axisOf(puzzle, value).name)));

  /** @type {Square[][]} */
  let squares = [];
  function draw() {
    const shown = banded ? [Number(band.value)] : all;
    const stepped = practising() || stairs.checked;
    const game = practising() ? practice : session;
    const [table, rows] = stepped ? staircase(game, shown) : board(session);
    squares = rows;
    find("band-choice").hidden = !(stepped && banded);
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
      stairs.checked ||= !practising();
      band.value = `${home}`;
      for (const control of [band, find("views")]) control.dispatchEvent(new Event("change"));
    }
    const button = frame.querySelector(selector);
    if (!(button instanceof HTMLElement)) return;
    if (focused) button.focus();
    frame.style.setProperty("--dock", `${find("dock").offsetHeight}px`);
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
  onMode(draw);
  find("views").addEventListener("change", draw);
  band.addEventListener("change", draw);
  session.watch((outcome) => {
    paint(squares);
    if (outcome.kind === "undone") point(outcome.spot);
  });
  practice.watch(({ squares: [square] }) => {
    paint(squares);
    if (square && practising()) point({ square });
  });
  document.fonts.ready.then(() => fit(frame));
  // A phone's toolbar changes the height as it scrolls, and fitting again would lose the place.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) fit(frame);
    width = innerWidth;
  });
}
