// The open puzzle: saving it, undoing, and keeping in step with a file that others may change.

import { download, find, make, show } from "../../publish/web/dom.js";
import { recall, store } from "../../publish/web/storage.js";
import { ask, hush, tell, why, work } from "./ask.js";
import { button, repaint, shortcut, spelt } from "./fields.js";

const PAUSE = 1500; // ms between keystrokes that are undone apart
const MOST_UNDONE = 200;

/** @typedef {{columns: FormColumn[], remarks: Sentence[]}} Parts */

export const draft = {
  folder: "",
  name: "",
  /** The file as it was last read or saved. The page never looks inside it. */
  text: "",
  form: /** @type {Form} */ ({}),
  /** The parts of the form that the text holds, in its order. */
  filed: /** @type {Parts} */ ({ columns: [], remarks: [] }),
  /** Edits made, and how many of them the text holds. */
  edits: 0,
  saved: 0,
};

/** "loaded" is a new form, "edited" a change to it, and "saved" a new text. */
const events = new EventTarget();
/** @type {(event: "loaded" | "edited" | "saved" | "unsaved" | "judged", action: () => void) => void} */
export const on = (event, action) => events.addEventListener(event, action);
/** @type {(event: string) => void} */
export const announce = (event) => void events.dispatchEvent(new Event(event));

/** @type {{undo: string[], redo: string[]}} */
const texts = { undo: [], redo: [] };
let stroke = { field: /** @type {unknown} */ (null), at: 0, fresh: true };
let clash = false;
/** Whatever touches the file waits its turn here, so no reply overtakes another. */
let queue = Promise.resolve();

/** @type {(job: () => Promise<void>) => Promise<void>} */
const inTurn = (job) => {
  queue = queue.then(job).catch(reportError);
  return queue;
};

const isSaved = () => draft.saved === draft.edits;
/** Whether the page and the file were last found to agree. */
export const inStep = () => find("trouble").hidden;
const stashKey = () => `workbench:studio:${draft.folder}/${draft.name}`;

/** Note a change to the form. A run of keystrokes in one `field` is undone together.
 * @param {unknown} [field] */
export function edited(field = null) {
  const apart = !field || field !== stroke.field || Date.now() - stroke.at > PAUSE;
  stroke = { field, at: Date.now(), fresh: stroke.fresh || apart };
  draft.edits += 1;
  stash();
  announce("edited");
  inTurn(save);
}

/** What the browser keeps of typing that the file does not hold yet. */
function stash() {
  const kept = isSaved() ? null : { base: draft.text, form: outgoing(written()) };
  if (!store(stashKey(), kept) || kept) return;
  localStorage.removeItem(stashKey());
}

/** The columns and remarks that have anything in them. @returns {Parts} */
export const written = () => ({
  columns: draft.form.columns.filter(
    (column) => column.name.trim() || column.values.length || draft.filed.columns.includes(column),
  ),
  remarks: draft.form.remarks.filter(({ text }) => text.trim()),
});

export function lineCount() {
  const fixed = written().columns.filter(({ uses }) => !uses.length);
  const count = Math.max(0, ...fixed.map(({ values }) => values.length));
  return count || Math.min(Number.parseInt(draft.form.lines, 10) || 0, 99);
}

/** @param {Parts} parts */
function outgoing({ columns, remarks }) {
  /** @type {<Part>(part: Part, filed: Part[]) => number | null} */
  const was = (part, filed) => (filed.includes(part) ? filed.indexOf(part) : null);
  const length = lineCount();
  return {
    ...draft.form,
    columns: columns.map((column) => ({
      ...column,
      answer: Array.from({ length }, (_, line) => column.answer[line] ?? ""),
      was: was(column, draft.filed.columns),
    })),
    remarks: remarks.map((remark) => ({ ...remark, was: was(remark, draft.filed.remarks) })),
    questions: draft.form.questions.filter(({ text }) => text.trim()),
  };
}

async function save() {
  if (isSaved() || clash || !draft.name) return;
  const { edits, name, text: base } = draft;
  const [parts, fresh] = [written(), stroke.fresh];
  stroke.fresh = false;
  const reply = await ask("save", { name, base, form: outgoing(parts) });
  if (reply.status !== "saved") {
    stroke.fresh ||= fresh;
    return troubled(reply);
  }
  if (reply.text === base) stroke.fresh ||= fresh;
  else {
    if (fresh) remember(base);
    texts.redo = [];
  }
  Object.assign(draft, { text: reply.text, filed: parts, saved: edits });
  stash();
  calm();
  announce("saved");
}

/** @param {string} text */
function remember(text) {
  texts.undo = [...texts.undo, text].slice(-MOST_UNDONE);
}

/** Whether the file holds all that has been typed, once any save under way has ended. */
export async function settled() {
  await inTurn(save);
  return isSaved();
}

/** @param {Opened} opened */
function load({ name, text, form }) {
  const filed = { columns: [...form.columns], remarks: [...form.remarks] };
  Object.assign(draft, { name, text, form, filed, saved: draft.edits });
  stroke.fresh = true;
  clash = false;
  calm();
  announce("loaded");
  announce("saved");
}

/** Undoing would put back a text from before somebody else's change. @param {Opened} opened */
function loadAfresh(opened) {
  Object.assign(texts, { undo: [], redo: [] });
  load(opened);
}

/** Open a file, with any typing that never reached it. @param {Opened} opened */
export function openDraft(opened) {
  draft.name = opened.name;
  const kept = recall(stashKey());
  if (!kept?.form) return loadAfresh(opened);
  loadAfresh({ ...opened, text: kept.base, form: kept.form });
  for (const key of /** @type {const} */ (["columns", "remarks"])) {
    draft.filed[key] = [];
    for (const part of kept.form[key]) if (part.was !== null) draft.filed[key][part.was] = part;
  }
  edited();
  tell("Here is the typing that had not been saved.");
}

export function closeDraft() {
  return inTurn(async () => {
    await save();
    Object.assign(draft, { name: "", saved: draft.edits });
    calm();
  });
}

/** Put a text in the file's place. Gives whether it did. @param {string} text */
async function put(text) {
  const { name, edits, text: base } = draft;
  const reply = await ask("save", { name, base, text });
  if (reply.status !== "opened") {
    if (reply.errors) tell(why(reply));
    return false;
  }
  if (draft.edits === edits) {
    load(reply);
    return true;
  }
  // Typing came in meanwhile, on the old text, and matters more.
  await ask("save", { name, base: text, text: base });
  return false;
}

/** Have the workbench rewrite the file, unless the author has typed on meanwhile.
 * @type {(doing: string, action: "confirm" | "finish", given: object) => Promise<void>} */
export async function rewrite(doing, action, given) {
  if (!(await settled())) return;
  const { name, text } = draft;
  const made = await work(doing, action, { name, text, ...given });
  if (!made) return;
  await inTurn(async () => {
    const same = draft.name === name && draft.text === text && isSaved();
    if (same && (await put(made.text))) {
      remember(text);
      texts.redo = [];
      calm();
    } else tell("The puzzle changed meanwhile, so that was not applied.");
  });
}

/** While nothing can be saved, a field's own undo is the only one that works.
 * @type {(event: KeyboardEvent) => "undo" | "redo" | null} */
export function wayOf(event) {
  const key = shortcut(event);
  if (!draft.name || !inStep() || (key !== "z" && key !== "y")) return null;
  return key === "y" || event.shiftKey ? "redo" : "undo";
}

/** @param {"undo" | "redo"} way */
export function travel(way) {
  return inTurn(async () => {
    await save();
    const [now, there] = [draft.text, texts[way].at(-1)];
    if (!isSaved() || there === undefined || !(await put(there))) return;
    texts[way].pop();
    texts[way === "undo" ? "redo" : "undo"].push(now);
    calm();
  });
}

/** Try a failed save again, or else look for a change made elsewhere. */
export function keepInStep() {
  return inTurn(async () => {
    if (!draft.name || !isSaved()) return save();
    const reply = await ask("open", { name: draft.name, base: draft.text });
    if (!isSaved()) return;
    if (reply.status === "same") {
      if (inStep()) return;
      calm();
      return announce("saved");
    }
    if (reply.status !== "opened") return troubled(reply);
    loadAfresh(reply);
    tell("The file was changed elsewhere. This is how it stands now.");
  });
}

function calm() {
  find("trouble").hidden = true;
  show("saved", draft.name && "Saved");
  for (const way of /** @type {const} */ (["undo", "redo"])) {
    find(way).setAttribute("aria-disabled", `${!texts[way].length}`);
  }
}

/** @param {Answered} reply */
export function troubled(reply) {
  clash = reply.status === "changed";
  let unsaved = !isSaved();
  const keep = button("Keep mine as a copy", saveCopy);
  const copy = button("Download my typing", () => download("draft.txt", asPlainText()));
  const drop = button("Drop my last changes", () => inTurn(dropTyping));
  let [message, ways] = [why(reply), unsaved ? [copy, drop] : []];
  if (clash) {
    message = "The file was changed elsewhere while you typed. Neither has been overwritten.";
    ways = [keep, drop];
  } else if (reply.status === "stopped") {
    message += " This browser keeps what you type: start it again, and open its new address.";
    ways = unsaved ? [copy] : [];
  } else if (draft.name && !unsaved) {
    // The file is gone or broken, so only the page has this puzzle now.
    message = `The file was changed elsewhere, and cannot be opened: ${reply.errors?.[0].message}`;
    [ways, unsaved] = [[keep], true];
  }
  repaint(find("trouble"), [make("span", {}, message), ...ways]);
  find("trouble").hidden = false;
  if (!unsaved) return;
  show("saved", "Not saved");
  announce("unsaved");
}

async function dropTyping() {
  const reply = await work("Opening", "open", { name: draft.name });
  if (!reply) return;
  hush();
  loadAfresh(reply);
  stash();
}

async function saveCopy() {
  const edits = draft.edits;
  const copy = await work("Saving", "create", { text: draft.text, form: outgoing(written()) });
  if (!copy || edits !== draft.edits) return;
  draft.saved = edits;
  stash();
  location.hash = encodeURIComponent(copy.name);
}

/** In a form that can be pasted back. */
function asPlainText() {
  const { columns, remarks } = written();
  return [
    draft.form.title,
    draft.form.setting,
    columns.map(({ name, values }) => `${name}: ${spelt(values)}`).join("\n"),
    remarks.map(({ text }, at) => `${at + 1}. ${text}`).join("\n"),
  ].join("\n\n");
}

addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());
