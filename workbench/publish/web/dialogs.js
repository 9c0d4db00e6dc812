// What the dialogs share: the ways to close one, and the question before an act that is for good.

import { find, findAs, show } from "./dom.js";

export function startDialogs() {
  for (const button of document.querySelectorAll("[data-close]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.classList.contains("passing")) closeOnBackdrop(dialog);
  }
}

/** The browser's own `closedby` acts before the click, so a slip could not be ignored.
 * @param {HTMLDialogElement} dialog */
function closeOnBackdrop(dialog) {
  let outside = false;
  dialog.addEventListener("mousedown", ({ clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    outside = x < left || x > right || y < top || y > bottom;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (outside && target === dialog) dialog.close();
  });
}

/** Ask before something that cannot be taken back. Enter says no, unless the act is routine.
 * @type {(asking: Question, action: () => void) => void} */
export function confirmThen({ question, detail, verb, routine }, action) {
  const dialog = findAs("confirm", HTMLDialogElement);
  show("confirm-question", question);
  show("confirm-detail", detail);
  show("confirm-yes", verb);
  find("confirm-yes").onclick = () => {
    dialog.close();
    action();
  };
  dialog.showModal();
  find(routine ? "confirm-yes" : "confirm-no").focus();
}
