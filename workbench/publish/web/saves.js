// Carrying a game out of the page and into it, starting again, and giving up.

import { confirmThen } from "./dialogs.js";
import { copies, download, find, findAs, onClick, show } from "./dom.js";
import { Refusal, save } from "./wire.js";

/** @import { Session } from "./session.js" */

const MOST_BYTES = 2 ** 20;
const LOSS = "The game on the board will be gone, with your ticks and pencil marks.";

/** @param {Session} session */
export function startSaves(session) {
  const { puzzle } = session;
  const dialog = findAs("load", HTMLDialogElement);
  const pasted = findAs("load-text", HTMLTextAreaElement);
  const chooser = findAs("load-file", HTMLInputElement);

  onClick("open-save", () => {
    show("save-text", save(session.state, puzzle));
    findAs("save", HTMLDialogElement).showModal();
  });
  copies("save-copy", "save-text");
  onClick("save-download", () =>
    download(`${puzzle.game}.save.txt`, `${save(session.state, puzzle)}\n`),
  );

  /** @type {(asking: Question, action: () => void) => void} */
  function abandonThen(asking, action) {
    if (session.underWay) confirmThen(asking, action);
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

  function load() {
    show("load-fault", "");
    orRefuse(() => {
      const saved = session.read(pasted.value);
      const question = "Replace this game with the save?";
      const detail = `${LOSS} If the save then turns out to have wrong ink, you get a blank board.`;
      abandonThen({ question, detail, verb: "Replace it" }, () => orRefuse(() => resume(saved)));
    });
  }

  /** @param {File} file */
  async function loadFile(file) {
    if (file.size > MOST_BYTES)
      return show("load-fault", `“${file.name}” is too large for a save.`);
    const text = await file.text().catch(() => null);
    if (text === null) return show("load-fault", `“${file.name}” cannot be read.`);
    pasted.value = text;
    load();
  }

  onClick("open-load", () => {
    pasted.value = "";
    show("load-fault", "");
    dialog.showModal();
  });
  find("load-form").addEventListener("submit", (event) => {
    event.preventDefault();
    load();
  });
  onClick("load-choose", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (chooser.files?.length) await loadFile(chooser.files[0]);
    chooser.value = ""; // or choosing the same file again would not count as a change
  });

  onClick("restart", () => {
    const asking = { question: "Start again?", detail: LOSS, verb: "Start again" };
    abandonThen(asking, () => session.restart());
  });
  onClick("give-up", () => {
    const detail = "The game ends with a score of 0, and you are shown the answer.";
    const asking = { question: "Give up?", detail, verb: "Give up" };
    confirmThen(asking, () => session.play({ act: "give up" }));
  });
}
