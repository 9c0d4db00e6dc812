// Choosing between the scored game and practice, so that the one never borrows from the other:
// help in practice ends a scored game, and a scored game starts only once helped marks are gone.

import { confirmThen } from "./dialogs.js";
import { find, findAs } from "./dom.js";
import { keepChoice } from "./storage.js";

/** @import { Practice } from "./practice.js" */
/** @import { Session } from "./session.js" */

export const practising = () => findAs("mode-practice", HTMLInputElement).checked;

/** Call this after every change of mode. @param {() => void} listener */
export const onMode = (listener) => find("modes").addEventListener("change", listener);

/** @param {"scored" | "practice"} mode */
function choose(mode) {
  findAs(`mode-${mode}`, HTMLInputElement).checked = true;
  find("modes").dispatchEvent(new Event("change"));
}

/** @param {Session} session @param {Practice} practice */
export function startModes(session, practice) {
  const dress = () => document.body.classList.toggle("practising", practising());
  keepChoice(session.puzzle, find("modes"));
  onMode(dress);
  dress();
  // The help may have been taken in another tab.
  practice.watch(() => {
    if (practice.helped && !practising()) choose("practice");
  });
  find("mode-scored").addEventListener("click", (event) => {
    if (!practice.helped) return;
    event.preventDefault();
    const question = "Wipe your practice marks?";
    const detail = "They have had help, and a scored game cannot borrow from them.";
    confirmThen({ question, detail, verb: "Wipe them" }, () => {
      practice.clear();
      choose("scored");
    });
  });
}

/** Take help in practice, once any scored game under way has been given up for it.
 * @type {(session: Session, help: () => void) => void} */
export function unscoredThen(session, help) {
  if (!session.hasMarks) return help();
  const question = "End your scored game?";
  const detail = "A scored game cannot borrow from practice, so its board will be wiped.";
  confirmThen({ question, detail, verb: "End it" }, () => {
    session.restart();
    help();
  });
}
