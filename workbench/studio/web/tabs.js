// The tabs beside the manuscript, and the two that are read: the walkthrough and the hints.

import { find, make } from "../../publish/web/dom.js";
import { waitFor, why } from "./ask.js";
import { draft, on } from "./draft.js";
import { several } from "./fields.js";
import { judged, obstacle } from "./judging.js";

const TABS = ["grid", "answer", "walkthrough", "ladder", "seal"];

let current = TABS[0];
let shown = "";
let stop = new AbortController();

export function startTabs() {
  for (const [at, id] of TABS.entries()) {
    const tab = find(`tab-${id}`);
    tab.addEventListener("click", () => openTab(id));
    tab.addEventListener("keydown", ({ key }) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
      if (to === undefined) return;
      openTab(TABS[(to + TABS.length) % TABS.length]);
      find(`tab-${current}`).focus();
    });
  }
  on("judged", fill);
}

/** @param {string} id */
export function openTab(id) {
  current = id;
  for (const each of TABS) {
    find(each).hidden = each !== id;
    find(`tab-${each}`).setAttribute("aria-selected", `${each === id}`);
    find(`tab-${each}`).tabIndex = each === id ? 0 : -1;
  }
  fill();
}

async function fill() {
  if (current !== "walkthrough" && current !== "ladder") return;
  const [panel, lack] = [find(current), obstacle(false)];
  const given = { name: draft.name, text: judged.text };
  const wanted = JSON.stringify([current, lack || given]);
  if (wanted === shown) return;
  shown = wanted;
  stop.abort();
  stop = new AbortController();
  panel.setAttribute("aria-busy", `${!lack}`);
  if (lack) return panel.replaceChildren(message(lack));
  if (given.text === null) return;
  const content = await (current === "ladder" ? ladder(given) : walkthrough(given));
  if (shown !== wanted) return;
  panel.replaceChildren(...content);
  panel.setAttribute("aria-busy", "false");
  if (stop.signal.aborted) shown = "";
}

/** @type {(text: string) => HTMLElement} */
const message = (text) => make("p", { class: "void" }, text || "Cancelled.");

/** @param {object} given */
async function walkthrough(given) {
  const found = await waitFor("Working it through", "explain", given, stop);
  if (found.errors) return [message(why(found))];
  const steps = found.steps.map(({ text, technique, supposing }) =>
    make(
      "li",
      { class: supposing ? "supposed" : "" },
      text,
      make("p", { class: "note" }, technique),
    ),
  );
  const summary = `Graded ${found.grade}, with a score of ${found.score}, in ${several(steps.length, "step")}.`;
  return [make("p", { class: "small" }, summary), make("ol", { class: "steps" }, ...steps)];
}

/** @param {object} given */
async function ladder(given) {
  const found = await waitFor("Building the ladder", "ladder", given, stop);
  if (found.errors) return [message(why(found))];
  const steps = found.steps.map(({ key, phrase, reading }) =>
    make(
      "li",
      {},
      reading,
      make("p", { class: "note" }, `Turns on remark ${key}, and settles ${phrase}`),
    ),
  );
  const summary = `The ladder of hints that players can climb, in ${several(steps.length, "step")}.`;
  return [make("p", { class: "small" }, summary), make("ol", { class: "steps" }, ...steps)];
}
