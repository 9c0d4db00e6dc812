// Hints: each grade with its price now, and what has been bought on the live step.

import { find, findAs, make, onClick, show } from "./dom.js";
import { GRADES, price } from "./rules.js";
import { hintWords } from "./words.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function startHints(session) {
  const grades = [1, 2, 3];
  onClick("open-hints", () => findAs("hints", HTMLDialogElement).showModal());
  for (const grade of grades) {
    onClick(`hint-${GRADES[grade]}`, () => session.play({ act: "hint", grade }));
  }

  let shown = "";
  session.watch(() => {
    const { state, hinted } = session;
    for (const grade of grades) {
      const cost = price(state, grade);
      show(`price-${GRADES[grade]}`, cost ? `−${cost}` : "yours");
      find(`hint-${GRADES[grade]}`).classList.toggle("bought", !cost);
    }
    const words = hinted ? hintWords(hinted, state.live) : [];
    if (words.join() === shown) return;
    shown = words.join();
    for (const id of ["hint-told", "hint-kept"]) {
      find(id).replaceChildren(...words.map((sentence) => make("p", {}, sentence)));
    }
  });
}
