// The remarks, each over what it was taken to say.

import { find, make } from "../../publish/web/dom.js";
import { plainly } from "./ask.js";
import { draft, edited, on, rewrite, wayOf } from "./draft.js";
import {
  button,
  focusOn,
  growing,
  move,
  onEnter,
  refill,
  remarksNumbered,
  repaint,
  tool,
} from "./fields.js";
import { judge, judged } from "./judging.js";

/** @type {(text?: string) => Sentence} */
export const remarkOf = (text = "") => ({ text, plain: null, stated: false });

/** Those whose plain sentence is on show though it is empty. @type {WeakSet<Sentence>} */
const asked = new WeakSet();

export function startRemarks() {
  on("loaded", draw);
  on("judged", annotate);
}

/** Redraw after a change to the list, and put the cursor there. @param {string} [key] */
export function rearranged(key) {
  draw();
  if (key) focusOn(key);
  edited();
}

/** There is always an empty line to type the next one in. */
function draw() {
  const { remarks } = draft.form;
  if (remarks.at(-1)?.text !== "") remarks.push(remarkOf());
  for (const remark of judged.off) if (!remarks.includes(remark)) judged.off.delete(remark);
  refill(find("clues"), remarks.map(row));
  annotate();
}

/** @type {(remark: Sentence, at: number) => HTMLElement} */
function row(remark, at) {
  const { remarks } = draft.form;
  const [number, inUse] = [at + 1, onSwitch(remark, at)];
  const placeholder = at ? "Another remark" : "Ida does not have the fig.";
  const more = { "aria-label": `Remark ${number}`, "data-key": `remark-${at}`, placeholder };
  const { box, field } = growing(remark.text, more, (typed) => {
    const [first, ...rest] = typed.split("\n").filter((line) => line.trim());
    item.classList.toggle("blank", !first);
    // An emptied remark stays in the file, with its comments, until the cursor leaves it.
    use(remark, Boolean(first) && inUse.checked);
    if (!first) return judge();
    remark.text = first;
    if (rest.length) {
      remarks.splice(number, 0, ...rest.map((line) => remarkOf(line)));
      return rearranged(`remark-${at + rest.length}`);
    }
    if (remark === remarks.at(-1)) {
      remarks.push(remarkOf());
      find("clues").append(row(remarks[number], number));
    }
    edited(remark);
  });
  /** @type {(by: number, key: string) => void} */
  const shift = (by, key) => rearranged(`${key}-${move(remarks, remark, by)}`);
  const remove = () => {
    remarks.splice(at, 1);
    rearranged(`remark-${Math.max(at - 1, 0)}`);
  };
  const dropIfEmptied = () => {
    if (field.value.trim() || !remark.text) return;
    Object.assign(remark, remarkOf());
    inUse.checked = true;
    use(remark, true);
    edited();
  };
  field.addEventListener("blur", dropIfEmptied);
  onEnter(field, () => {
    if (!field.value.trim()) return;
    if (remarks[number]?.text) remarks.splice(number, 0, remarkOf());
    draw();
    focusOn(`remark-${number}`);
  });
  field.addEventListener("keydown", (event) => {
    if (wayOf(event)) return dropIfEmptied(); // so that the emptying is what is undone
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by && event.altKey) shift(by, "remark");
    else if (event.key === "Backspace" && !field.value && !event.repeat) remove();
    else return;
    event.preventDefault();
  });
  const tools = [
    tool("=", `Say remark ${number} plainly`, `say-${at}`, () => askPlain([remark])),
    tool("↑", `Move remark ${number} up`, `up-${at}`, () => shift(-1, "up")),
    tool("↓", `Move remark ${number} down`, `down-${at}`, () => shift(1, "down")),
    tool("×", `Remove remark ${number}`, `remove-${at}`, remove),
  ];
  const item = make(
    "li",
    { class: remark.text ? "" : "blank" },
    make("span", { class: "number", "aria-hidden": "true" }),
    box,
    inUse,
    ...(remark.plain || asked.has(remark) ? [plainField(remark, at)] : []),
    make("div", { class: "notes" }),
    make("span", { class: "tools" }, ...tools),
  );
  return item;
}

/** @type {(remark: Sentence, used: boolean) => void} */
function use(remark, used) {
  if (used || !remark.text) judged.off.delete(remark);
  else judged.off.add(remark);
}

/** @type {(remark: Sentence, at: number) => HTMLInputElement} */
function onSwitch(remark, at) {
  const made = make("input", {
    type: "checkbox",
    role: "switch",
    title: "Switch it off to see what it does",
    "aria-label": `Use remark ${at + 1}`,
    "data-key": `use-${at}`,
  });
  made.checked = !judged.off.has(remark);
  made.addEventListener("change", () => {
    use(remark, made.checked);
    judge();
  });
  return made;
}

/** @type {(remark: Sentence, at: number) => HTMLElement} */
function plainField(remark, at) {
  const more = {
    "aria-label": `Remark ${at + 1}, said plainly`,
    "data-key": `plain-${at}`,
    placeholder: remark.plain ? "It states nothing." : "One plain sentence a line",
  };
  const { box, field } = growing(remark.plain?.join("\n") ?? "", more, (typed) => {
    const sentences = typed.split("\n").filter((line) => line.trim());
    Object.assign(remark, { plain: sentences.length ? sentences : null, stated: false });
    field.placeholder = "One plain sentence a line";
    edited(field);
  });
  const drop = tool("×", `Read remark ${at + 1} as written`, `unsay-${at}`, () =>
    say(remark, null),
  );
  return make("div", { class: "plain" }, make("span", { class: "caps" }, "Plainly"), box, drop);
}

/** @param {Sentence[]} remarks */
function askPlain(remarks) {
  for (const remark of remarks) asked.add(remark);
  draw();
  focusOn(`plain-${draft.form.remarks.indexOf(remarks[0])}`);
}

/** @type {(remark: Sentence, plain: string[] | null) => void} */
function say(remark, plain) {
  Object.assign(remark, { plain, stated: false });
  asked.delete(remark);
  rearranged(`remark-${draft.form.remarks.indexOf(remark)}`);
}

function annotate() {
  const { found } = judged;
  for (const [at, remark] of draft.form.remarks.entries()) {
    const item = find("clues").children[at];
    const notes = item?.querySelector(".notes");
    if (!(item instanceof HTMLElement && notes instanceof HTMLElement)) continue;
    const number = remark.text ? judged.remarks.indexOf(remark) + 1 : 0;
    const read = found.remarks?.[number - 1];
    const [state, label] = read ? standing(number, read) : ["", ""];
    item.dataset.state = state;
    const guesses = (found.guesses ?? []).filter(({ remarks }) => remarks[0] === number);
    repaint(notes, read ? [...reading(remark, read, label), ...guesses.map(guessCard)] : []);
  }
}

/** A state to colour it by, and a word for it. @type {(n: number, read: ReadRemark) => string[]} */
function standing(number, { outcome }) {
  const { left_out, conflict, spare, false: broken } = judged.found;
  if (outcome === "refused") return ["refused", ""];
  if (left_out?.includes(number)) return ["off", "Off"];
  if (conflict?.includes(number)) return ["conflict", "In conflict"];
  if (broken?.includes(number)) return ["conflict", "False of your answer"];
  if (outcome === "guessed") return ["guessed", "Guessed"];
  return spare?.includes(number) ? ["spare", "Spare"] : ["", ""];
}

/** @type {(remark: Sentence, read: ReadRemark, label: string) => HTMLElement[]} */
function reading(remark, read, label) {
  if (read.outcome === "refused") return refusal(remark, read);
  const said = (read.reading ?? "").replace(/^./, (first) => first.toUpperCase());
  const note = make("p", { class: "note" }, said);
  if (label) note.prepend(make("b", { class: "caps" }, label), " ");
  if (remark.stated) {
    const unstate = button("Read its words instead", () => say(remark, null));
    note.append(" · fixed by the file. ", unstate);
  }
  return [note];
}

/** @type {(remark: Sentence, read: ReadRemark) => HTMLElement[]} */
function refusal(remark, { text, span, cause = "", offers = [] }) {
  const note = make("p", { class: "note" }, make("b", { class: "caps" }, "Not understood"), " ");
  const words = span && [...text].slice(...span).join("");
  if (words && !cause.includes(words)) note.append(make("mark", {}, words), " ");
  note.append(plainly(cause));
  const choices = [
    ...offers.map((offer) => button(offer, () => say(remark, [offer]), { class: "chip offer" })),
    button("Say it plainly", () => askPlain([remark]), { class: "chip" }),
    button("It states nothing", () => say(remark, []), { class: "chip" }),
  ];
  return [note, make("p", { class: "chips" }, ...choices)];
}

/** @type {(choices: Record<string, string>) => Promise<void>} */
export const answerGuesses = (choices) => rewrite("Writing your answer", "confirm", { choices });

/** @param {Guess} guess */
export function guessCard({ text, remarks, opposite, listed }) {
  const asking = text.replaceAll("{}", "…");
  /** @type {(label: string, action: () => void) => HTMLElement} */
  const chip = (label, action) =>
    button(label, action, { class: "chip", "aria-label": `${label}: ${asking}` });
  const no = () => {
    if (remarks.length) return askPlain(remarks.map((number) => judged.remarks[number - 1]));
    const done = listed ? [chip("I have changed it", () => answerGuesses({ [text]: "yes" }))] : [];
    refill(card, [question, make("p", { class: "chips" }, "Then change the puzzle.", ...done)]);
  };
  const choices = [
    chip("Yes", () => answerGuesses({ [text]: "yes" })),
    ...(opposite ? [chip("The opposite", () => answerGuesses({ [text]: "opposite" }))] : []),
    chip("No", no),
  ];
  const question = make("p", {}, asking);
  if (remarks.length > 1) {
    question.append(make("span", { class: "small" }, ` For ${remarksNumbered(remarks)}.`));
  }
  const card = make("div", { class: "guess" }, question, make("p", { class: "chips" }, ...choices));
  return card;
}
