// The playable page: opens the game, and keeps the tally and the keeper's line up to date.

import { startAdvice } from "./advice.js";
import { startCall } from "./call.js";
import { startDialogs } from "./dialogs.js";
import { find, onClick, show } from "./dom.js";
import { startEnding } from "./ending.js";
import { startHints } from "./hints.js";
import { practising, startModes } from "./modes.js";
import { startNotebook } from "./notebook.js";
import { Practice } from "./practice.js";
import { cellCount, inkCount, SMUDGES, score } from "./rules.js";
import { startSaves } from "./saves.js";
import { unseal } from "./seal.js";
import { Session } from "./session.js";
import { ignoreSlips } from "./slips.js";
import { keepChoice } from "./storage.js";
import { startTable } from "./table.js";
import { startViews } from "./views.js";
import { ledger } from "./wire.js";
import { blanks, HOW_TO_START, reply } from "./words.js";

/** @type {Puzzle} */
const puzzle = JSON.parse(find("puzzle").textContent ?? "");
const sealed = unseal(find("sealed").textContent ?? "", puzzle);
const session = new Session(puzzle, sealed);
const practice = new Practice(puzzle, sealed);

session.watch((outcome) => {
  const { state } = session;
  show("inked", `${inkCount(state)} of ${cellCount(state)}`);
  show("smudges", `${state.smudges} of ${SMUDGES}`);
  show("score", `${score(state)}`);
  show("ledger", ledger(state, puzzle));
  show("blanks", blanks(state, puzzle));
  show("said", reply(outcome, state, puzzle) || (session.underWay ? "" : HOW_TO_START));
  show("last-move", outcome.kind === "inked" ? "" : reply(outcome, state, puzzle));
  find("said").dataset.kind = outcome.kind;
  find("undo").setAttribute("aria-disabled", `${!session.canUndo}`);
  find("unstored").hidden = session.stored;
});

for (const start of [startModes, startTable, startAdvice, startViews, startNotebook]) {
  start(session, practice);
}
for (const start of [startHints, startCall, startSaves, startEnding]) start(session);

ignoreSlips();
startDialogs();
keepChoice(puzzle, find("tool"));
onClick("unstored-seen", () => find("unstored").classList.add("seen"));
onClick("undo", () => session.undo());
document.addEventListener("keydown", (event) => {
  const undoing = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
  if (!undoing || event.repeat || document.querySelector("dialog[open]")) return;
  (practising() ? practice : session).undo();
});
