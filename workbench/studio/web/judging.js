// Asking for the verdict: a quick one after every save, and a thorough one at the first pause.

import { ask, waitFor } from "./ask.js";
import { announce, draft, inStep, on } from "./draft.js";

const PAUSE = 300; // ms
const PATIENCE = 600; // ms that a newer question waits for an older one

export const judged = {
  found: /** @type {Checked} */ ({ status: "waiting" }),
  /** The remarks that its numbers count. @type {Sentence[]} */
  remarks: [],
  /** Those left out, to see what they were doing. The file keeps them. @type {Set<Sentence>} */
  off: new Set(),
  /** The text that it is about, once it is thorough. @type {string | null} */
  text: null,
};

let latest = new AbortController();
/** @type {Promise<unknown>} */
let underWay = Promise.resolve();

/** @type {(ms: number) => Promise<void>} */
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export async function judge() {
  if (!inStep()) return forget();
  const [earlier, stop] = [latest, new AbortController()];
  latest = stop;
  // Fast typing would otherwise start a worker for each key.
  await Promise.race([underWay, sleep(PATIENCE)]);
  earlier.abort();
  if (stop !== latest) return;
  const { name, text } = draft;
  const remarks = draft.filed.remarks;
  const off = remarks.flatMap((remark, at) => (judged.off.has(remark) ? [at + 1] : []));
  /** @type {(found: Checked, about: string | null) => void} */
  const take = (found, about) => {
    if (stop !== latest || name !== draft.name) return;
    if (["cancelled", "stopped"].includes(found.status)) return about === null && forget();
    Object.assign(judged, { found, remarks, text: about });
    announce("judged");
  };
  const quick = waitFor("Checking", "check", { name, text, off }, stop);
  underWay = quick;
  const found = await quick;
  take(withWhatStillHolds(found), null);
  await sleep(PAUSE);
  if (stop !== latest || stop.signal.aborted) return;
  const given = { name, text, off, thorough: true };
  take(found.verdict ? await ask("check", given, stop.signal) : found, text);
}

/** The last verdict is not of what is on the page, and must not seem to be. */
function forget() {
  latest.abort();
  Object.assign(judged, { found: { status: "unchecked" }, text: null });
  announce("judged");
}

/** Typing in the story should not make the grade blink. @param {Checked} found */
function withWhatStillHolds(found) {
  /** @type {(of: Checked) => string} */
  const gist = (of) =>
    JSON.stringify([of.remarks, of.left_out, of.board, of.columns, of.false, of.answer_errors]);
  const { spare, grade, repairs } = judged.found;
  return gist(found) === gist(judged.found) ? { ...found, spare, grade, repairs } : found;
}

/** Why the draft cannot be taken as a finished puzzle; empty if it can.
 * @param {boolean} confirmed whether its guesses have to be answered too */
export function obstacle(confirmed) {
  const { status, verdict, left_out, answer_errors, false: broken } = judged.found;
  if (judged.off.size) return "Switch every remark back on, or remove it.";
  if (left_out?.length) return "Every remark has to be understood first.";
  if (answer_errors?.length) return "Finish your answer first, or clear it.";
  if (verdict !== "unique" || status === "partial") return "This needs exactly one solution.";
  if (broken?.length) return "The one solution is not your answer.";
  return confirmed && status === "unconfirmed" ? "Answer every guess first." : "";
}

export function startJudging() {
  let name = "";
  on("loaded", () => {
    if (name !== draft.name) Object.assign(judged, { found: { status: "waiting" }, remarks: [] });
    name = draft.name;
    // Until the new verdict comes, each remark that is still there keeps its reading.
    const twin = (/** @type {Sentence} */ old) =>
      draft.form.remarks.find(({ text }) => text === old.text) ?? old;
    Object.assign(judged, { remarks: judged.remarks.map(twin), off: new Set(), text: null });
  });
  on("saved", judge);
  on("unsaved", forget);
}
