// The end: the answer, the score, and the reveal checked against the commitment.

import { copies, download, find, make, onClick, show } from "./dom.js";
import { hintCost, SMUDGE_PRICE, score } from "./rules.js";
import { CANNOT_HASH, commitmentTo } from "./seal.js";
import { result } from "./wire.js";
import { answered, counted } from "./words.js";

/** @import { Session } from "./session.js" */

const TITLES = { repainted: "Solved", spoiled: "Spoiled", "gave-up": "Given up" };

/** @param {Session} session */
export function startEnding(session) {
  const { puzzle } = session;
  copies("result-copy", "result");
  onClick("reveal-download", () => download(puzzle.revealName, session.revealed?.reveal ?? ""));
  onClick("new-game", () => {
    session.restart();
    find("play").focus();
  });

  /** @type {State | undefined} */
  let shown;
  session.watch(() => {
    const { state, revealed } = session;
    if (state === shown) return;
    const justEnded = shown && !shown.ending;
    shown = state;
    document.body.classList.toggle("ended", Boolean(revealed));
    find("ending").hidden = !revealed;
    if (!revealed || !state.ending) {
      for (const id of ["answer", "closing", "reveal", "result", "seal-check"]) show(id, "");
      return;
    }
    show("ending-title", TITLES[state.ending]);
    show("ending-words", puzzle.keeper[state.ending === "gave-up" ? "gave_up" : state.ending]);
    show("ending-score", `${score(state)}`);
    show("ending-sum", sum(state));
    show("result", result(state, puzzle));
    show("reveal", revealed.reveal);
    find("answer").replaceChildren(answerTable(revealed.answer, puzzle));
    find("closing").replaceChildren(...revealed.closing.map(answered));
    checkSeal(revealed.reveal, puzzle.commitment);
    if (!justEnded) return;
    find("ending-title").focus();
    find("ending").scrollIntoView();
  });
}

/** @type {(state: State) => string} */
function sum(state) {
  if (state.ending !== "repainted") return "Only a finished board scores.";
  const costs = [
    hintCost(state) && `${hintCost(state)} for hints`,
    state.smudges && `${state.smudges * SMUDGE_PRICE} for ${counted(state.smudges, "smudge")}`,
  ].filter(Boolean);
  return costs.length ? `100, less ${costs.join(" and ")}.` : "No hints and no smudges.";
}

/** @type {(answer: Table, puzzle: Puzzle) => HTMLTableElement} */
function answerTable(answer, { heading, columns }) {
  const names = [heading, ...columns].map(({ name }) => make("th", { scope: "col" }, name));
  const rows = answer.map((values, line) => {
    const cells = values.map((value, column) => make("td", {}, columns[column].labels[value]));
    return make("tr", {}, make("th", { scope: "row" }, heading.labels[line]), ...cells);
  });
  return make("table", {}, make("thead", {}, make("tr", {}, ...names)), make("tbody", {}, ...rows));
}

/** @type {(reveal: string, commitment: string) => Promise<void>} */
async function checkSeal(reveal, commitment) {
  const found = await commitmentTo(new TextEncoder().encode(reveal));
  const [verdict, words] =
    found === null
      ? ["unchecked", CANNOT_HASH]
      : found === commitment
        ? ["holds", "The seal holds. Your browser has hashed the reveal, and got the commitment:"]
        : ["broken", `The seal is broken. The reveal hashes to ${found}, and the commitment is:`];
  find("seal-check").dataset.verdict = verdict;
  show("seal-check", words);
}
