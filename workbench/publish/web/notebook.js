// The remarks: ticking them off, flagging those in a hint, and the strip that a phone shows.

import { find, findAs, onClick, show } from "./dom.js";
import { onMode, practising } from "./modes.js";

/** @import { Practice } from "./practice.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Practice} practice */
export function startNotebook(session, practice) {
  const remarks = [...find("remarks").querySelectorAll("li")].map((item, index) => ({
    number: index + 1,
    item,
    box: findAs(`tick-${index + 1}`, HTMLInputElement),
    flag: find(`flag-${index + 1}`),
    text: item.querySelector(".text")?.textContent ?? "",
  }));
  const stripBox = findAs("strip-tick", HTMLInputElement);
  let at = 0;
  let pointedAt = 0;

  function drawStrip() {
    show("strip-number", `${remarks[at].number}`);
    show("strip-text", remarks[at].text);
    stripBox.checked = session.ticks.has(remarks[at].number);
  }

  /** @param {number} by */
  function leaf(by) {
    at = (at + by + remarks.length) % remarks.length;
    drawStrip();
  }

  for (const { number, box } of remarks) box.addEventListener("change", () => session.tick(number));
  stripBox.addEventListener("change", () => session.tick(remarks[at].number));
  onClick("strip-back", () => leaf(-1));
  onClick("strip-on", () => leaf(1));

  function draw() {
    const { advice } = practice;
    const working = advice?.kind === "step" ? advice.remarks : [];
    const key = practising() ? undefined : session.hinted?.key;
    const named = practising() ? working : session.hintedRemarks;
    for (const { number, item, box, flag } of remarks) {
      const role = number === key ? "key" : named.includes(number) ? "hint" : "";
      box.checked = session.ticks.has(number);
      if (flag.textContent !== role) flag.textContent = role;
      item.classList.toggle("hinted", role !== "");
    }
    const first = key ?? named[0] ?? 0;
    if (first && first !== pointedAt) at = first - 1;
    pointedAt = first;
    drawStrip();
  }
  session.watch(draw);
  practice.watch(draw);
  onMode(draw);
}
