// Practice's buttons, and what "Check my marks" and "Next step" have to say.

import { confirmThen } from "./dialogs.js";
import { find, make, onClick, show } from "./dom.js";
import { unscoredThen } from "./modes.js";
import { adviceWords, answered, HOW_TO_PRACTISE, paired } from "./words.js";

/** @import { Practice } from "./practice.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Practice} practice */
export function startAdvice(session, practice) {
  const { puzzle } = practice;
  onClick("check-marks", () => unscoredThen(session, () => practice.check()));
  onClick("next-step", () => unscoredThen(session, () => practice.nextStep()));
  onClick("practice-undo", () => practice.undo());
  onClick("practice-clear", () => {
    const detail = "Your practice marks will be gone.";
    const asking = { question: "Start again?", detail, verb: "Start again" };
    if (practice.notes.size) confirmThen(asking, () => practice.clear());
  });
  onClick("advice-take", () => {
    const { advice } = practice;
    if (!advice || !("marks" in advice)) return;
    const keeping = advice.kind === "step";
    practice.mark(advice.marks.map(([square, note]) => [square, keeping ? note : undefined]));
    find("next-step").focus();
  });

  /** @param {Change} change */
  function prompt({ undone, squares }) {
    if (undone) return `Undone: ${squares.map((square) => paired(square, puzzle)).join("; ")}.`;
    if (practice.full) return "The top band is full. Check your marks to see whether it is right.";
    return practice.notes.size ? "" : HOW_TO_PRACTISE;
  }

  let shown = "";
  practice.watch((change) => {
    const { advice } = practice;
    const words = advice ? adviceWords(advice, puzzle) : [prompt(change)];
    const closing = advice?.kind === "solved" ? advice.closing : [];
    find("practice-undo").setAttribute("aria-disabled", `${!practice.canUndo}`);
    find("advice").dataset.kind = advice?.kind ?? "";
    find("advice-take").hidden = !(advice && "marks" in advice);
    show("advice-take", advice?.kind === "step" ? "Mark it" : "Rub out");
    if (words.join() === shown) return;
    shown = words.join();
    const said = words.map((sentence) => make("p", {}, sentence));
    find("advice-words").replaceChildren(...said, ...closing.map(answered));
    find("advice-words").scrollTo(0, 0);
  });
}
