// What the board and the staircase share: squares that take a tap, a right-click and the keys.

import { confirmThen } from "./dialogs.js";
import { findAs, make } from "./dom.js";
import { keyOf, SMUDGE_PRICE, SMUDGES, standing } from "./rules.js";
import { named } from "./words.js";

/** @import { Session } from "./session.js" */

const SPOKEN = {
  standing: "standing",
  struck: "crossed out",
  inked: "inked",
  "ruled-out": "ruled out by ink",
  blank: "blank",
  no: "pencilled no",
  yes: "pencilled yes",
  implied: "no, by another pencil mark",
};
const ADVISED = { step: ", and is in the next step", false: ", which is false" };

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The class of a heading. These scripts are written downwards, where others lie on their side.
 * @type {(text: string) => string} */
export const scriptOf = (text) =>
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(text) ? "upright" : "";

/** A square that the referee knows: one value for one line.
 * @type {(session: Session, cell: Cell) => Square} */
export function cellSquare(session, cell) {
  const { name, labels } = session.puzzle.columns[cell.column];
  const word = make("span", { class: "word" }, labels[cell.value]);
  return {
    button: make("button", { type: "button", tabindex: -1, "data-cell": keyOf(cell) }, word),
    name: `${labels[cell.value]}, ${name} for ${session.puzzle.lines[cell.line]}`,
    cell,
    mark: () => standing(session.state, cell),
    smudged: () => session.repeatsSmudge([cell]),
    press: () => session.toggle(cell),
    affirm: () => ink(session, cell),
  };
}

/** @type {(rows: Square[][]) => void} */
export function paint(rows) {
  for (const { button, name, mark, smudged, advised } of rows.flat()) {
    const now = mark();
    const trace = smudged?.() ?? false;
    const advice = advised?.();
    const aside = advice ? ADVISED[advice] : trace ? ", and was a smudge" : "";
    const label = `${name}: ${SPOKEN[now]}${aside}`;
    if (button.getAttribute("aria-label") === label) continue;
    button.dataset.mark = now;
    if (advice) button.dataset.advice = advice;
    else delete button.dataset.advice;
    button.classList.toggle("smudged", trace);
    button.setAttribute("aria-label", label);
  }
}

/** Bring a table of squares to life. It is one stop for Tab, and the arrows move within it.
 * @type {(table: HTMLTableElement, rows: Square[][], game: {undo(): void}) => void} */
export function enliven(table, rows, game) {
  const places = new Map(rows.flatMap((row, r) => row.map(({ button }, c) => [button, [r, c]])));
  let [r, c] = [0, 0];
  rows[r][c].button.tabIndex = 0;

  /** Make the event's square the current one. @param {Event} event */
  function reach({ target }) {
    const button = target instanceof Element && target.closest("button");
    const place = button && places.get(button);
    if (!place) return undefined;
    rows[r][c].button.tabIndex = -1;
    [r, c] = place;
    button.tabIndex = 0;
    return rows[r][c];
  }

  table.addEventListener("focusin", reach);
  table.addEventListener("click", (event) => {
    const square = reach(event);
    if (square?.cell && findAs("tool-ink", HTMLInputElement).checked) square.affirm?.();
    else square?.press();
  });
  table.addEventListener("contextmenu", (event) => {
    const affirm = reach(event)?.affirm;
    if (!affirm) return;
    event.preventDefault();
    affirm();
  });
  table.addEventListener("keydown", (event) => {
    const square = reach(event);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key in ARROWS) rows[r + ARROWS[key][0]]?.[c + ARROWS[key][1]]?.button.focus();
    else if (key === "Home" || key === "End") rows[r].at(key === "Home" ? 0 : -1)?.button.focus();
    else if (key === "x") square.press();
    else if (key === "i" && square.affirm) square.affirm();
    else if (key === "u") game.undo();
    else return;
    event.preventDefault();
  });
}

/** @type {(session: Session, cell: Cell) => void} */
function ink(session, cell) {
  const { state, puzzle } = session;
  const enter = () => session.play({ act: "enter", cell });
  if (state.ending || ["inked", "ruled-out"].includes(standing(state, cell))) return enter();
  const risk =
    state.smudges === SMUDGES - 1
      ? "it is your last smudge, and spoils the board"
      : `it is a smudge, and costs ${SMUDGE_PRICE} points`;
  const routine = !session.repeatsSmudge([cell]);
  const detail = routine
    ? `If it is right, it stays for good. If it is wrong, ${risk}.`
    : `You have tried this already, and it was wrong. If you ink it again, ${risk}.`;
  confirmThen({ question: `Ink ${named(cell, puzzle)}?`, detail, verb: "Ink it", routine }, enter);
}

/** Keep a table within its frame: shrink the words, or else drop them, or else scroll.
 * @type {(frame: HTMLElement) => void} */
export function fit(frame) {
  const samples = [...frame.querySelectorAll(".board :is(thead th + th, td:first-of-type button)")];
  const size = ["", "snug"].find((size) => {
    frame.className = `frame measuring ${size}`;
    return samples.every((each) => each.scrollWidth <= each.clientWidth);
  });
  frame.className = `frame ${size ?? "terse"}`;
  frame.classList.toggle("scrolls", frame.scrollWidth > frame.clientWidth);

  // The headings stick beside one another, and squares are scrolled clear of them all.
  /** @type {(selector: string) => DOMRect} */
  const box = (selector) => frame.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
  frame.style.setProperty("--head", `${box("thead").height}px`);
  frame.style.setProperty("--side", `${box("thead tr > :first-child").width}px`);
  frame.style.setProperty("--band", `${box('.staircase [scope="rowgroup"]').width}px`);
}
