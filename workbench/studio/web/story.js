// The title, the setting, the closing questions and the fields that hold one word each.

import { find, findAs, make } from "../../publish/web/dom.js";
import { keepingAnswer } from "./answer.js";
import { draft, edited, on } from "./draft.js";
import { focusOn, growing, input, onEnter, refill } from "./fields.js";

const WORDS = /** @type {const} */ (["noun", "lies", "lines", "version"]);

export function startStory() {
  for (const key of WORDS) {
    const field = findAs(key, HTMLInputElement);
    field.addEventListener("input", () => set(key, field.value));
  }
  for (const choice of find("layout").querySelectorAll("input")) {
    choice.addEventListener("change", () => {
      keepingAnswer(() => {
        draft.form.layout = choice.value;
      });
      showLayout();
      edited();
    });
  }
  on("loaded", draw);
}

/** @type {(key: typeof WORDS[number] | "title" | "setting", value: string) => void} */
function set(key, value) {
  draft.form[key] = value;
  edited(key);
}

function draw() {
  const { form } = draft;
  /** @type {(key: "title" | "setting", label: string, hint: string) => ReturnType<typeof growing>} */
  const prose = (key, label, placeholder) => {
    const more = { "aria-label": label, placeholder, "data-key": key };
    const made = growing(form[key], more, (value) => set(key, value));
    made.box.classList.add(`the-${key}`);
    return made;
  };
  const title = prose("title", "Title", "Untitled");
  onEnter(title.field, () => focusOn("setting"));
  refill(find("story"), [title.box, prose("setting", "Story", "Set the scene, if you like.").box]);
  for (const key of WORDS) findAs(key, HTMLInputElement).value = form[key];
  if (form.questions.length || form.lies) findAs("extras", HTMLDetailsElement).open = true;
  form.questions.push({ text: "", plain: null, stated: false });
  refill(find("questions"), form.questions.map(questionRow));
  showLayout();
}

function showLayout() {
  const { layout } = draft.form;
  for (const choice of find("layout").querySelectorAll("input")) {
    choice.checked = choice.value === layout;
  }
  for (const id of ["noun-label", "lines-label"]) find(id).hidden = layout === "none";
}

/** @type {(question: Sentence, at: number) => HTMLElement} */
function questionRow(question, at) {
  const { questions } = draft.form;
  const asking = { placeholder: at ? "Another?" : "Who has the zebra?", "data-key": `asks-${at}` };
  const text = input(question.text, asking, (value) => {
    question.text = value;
    if (question === questions.at(-1)) {
      questions.push({ text: "", plain: null, stated: false });
      find("questions").append(questionRow(questions[at + 1], at + 1));
    }
    edited(question);
  });
  const plain = input(question.plain?.[0] ?? "", { "data-key": `asks-plain-${at}` }, (value) => {
    question.plain = value.trim() ? [value] : null;
    edited(question);
  });
  const labels = [
    make("label", {}, "Question", text),
    make("label", {}, "Plainly, if need be", plain),
  ];
  return make("div", { class: "pairs" }, ...labels);
}
