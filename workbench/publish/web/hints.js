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
    const words = hinted ? hintWords(hinted, state) : [];
    if (words.join() === shown) return;
    shown = words.join();
    for (const id of ["hint-told", "hint-kept"]) {
      const sentences = words.map((sentence) => make("p", {}, sentence));
      find(id).replaceChildren(...sentences, ...session.hintedRemarks.map(quoted));
    }
    // The notebook's lines fall differently once the typeface is there.
    document.fonts.ready.then(() => bringIntoView(session.hintedRemarks));
  });
}

/** @type {(number: number) => Element} */
const remark = (number) => find("remarks").children[number - 1];

/** @type {(number: number) => HTMLElement} */
function quoted(number) {
  const text = remark(number).querySelector(".text")?.textContent ?? "";
  return make("p", { class: "quoted" }, make("span", { class: "number" }, `${number}`), text);
}

/** Scroll the notebook until these remarks are all above the hint, with as many others as fit.
 * If they lie too far apart for that, the hint quotes them. @param {number[]} numbers */
function bringIntoView(numbers) {
  const [leaf, hint] = [find("leaf"), find("hint-kept")];
  hint.classList.remove("quoting");
  if (!numbers.length) return;
  leaf.scrollBy(0, remark(1).getBoundingClientRect().top - leaf.getBoundingClientRect().top);
  const { top } = remark(Math.min(...numbers)).getBoundingClientRect();
  const { bottom } = remark(Math.max(...numbers)).getBoundingClientRect();
  const ceiling = leaf.getBoundingClientRect().top;
  const floor = hint.getBoundingClientRect().top;
  if (bottom - top > floor - ceiling) hint.classList.add("quoting");
  else if (bottom > floor) leaf.scrollBy(0, Math.ceil(bottom - floor));
}
