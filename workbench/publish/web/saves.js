// Carrying a game out of the page and into it, starting again, and giving up.

import { confirmThen, copies, download, find, findAs, onClick, show } from "./dom.js";
import { Refusal, save } from "./wire.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function startSaves(session) {
  const { puzzle } = session;
  const dialog = findAs("load", HTMLDialogElement);
  const pasted = findAs("load-text", HTMLTextAreaElement);

  onClick("open-save", () => {
    show("save-text", save(session.state, puzzle));
    findAs("save", HTMLDialogElement).showModal();
  });
  copies("save-copy", "save-text");
  onClick("save-download", () =>
    download(`${puzzle.game}.save.txt`, `${save(session.state, puzzle)}\n`),
  );

  /** @type {(question: string, verb: string, action: () => void) => void} */
  function abandonThen(question, verb, action) {
    const detail = "The game on the board will be gone, with your ticks and pencil marks.";
    if (session.underWay) confirmThen(question, detail, verb, action);
    else action();
  }

  /** @param {() => void} action */
  function orRefuse(action) {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      show("load-fault", error.message);
    }
  }

  /** @param {State} saved */
  function resume(saved) {
    session.resume(saved);
    dialog.close();
    show("said", `The save is loaded, at turn ${saved.turn}.`);
  }

  onClick("open-load", () => {
    pasted.value = "";
    show("load-fault", "");
    dialog.showModal();
  });
  find("load-form").addEventListener("submit", (event) => {
    event.preventDefault();
    show("load-fault", "");
    orRefuse(() => {
      const saved = session.read(pasted.value);
      const question = "End this game, even if the save’s ink proves false?";
      abandonThen(question, "End it and load", () => orRefuse(() => resume(saved)));
    });
  });

  onClick("restart", () => abandonThen("Start again?", "Start again", () => session.restart()));
  onClick("give-up", () => {
    const detail = "The game ends with a score of 0, and you are shown the answer.";
    confirmThen("Give up?", detail, "Give up", () => session.play({ act: "give up" }));
  });
}
