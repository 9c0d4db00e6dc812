// Playing the draft, sealing it, and handing out its editions.

import { confirmThen } from "../../publish/web/dialogs.js";
import { download, find, findAs, make, onClick } from "../../publish/web/dom.js";
import { tell, waitFor, why, work } from "./ask.js";
import { draft, on, settled } from "./draft.js";
import { button, chosen, onSubmit, refill } from "./fields.js";
import { obstacle } from "./judging.js";

/** @type {Record<string, string>} */
const TYPES = { html: "text/html", pdf: "application/pdf", md: "text/plain;charset=utf-8" };

/** The file that the editions on show were made from. */
let sealedText = "";
/** The notice of what stood in the way. @type {HTMLElement | undefined} */
let warning;

export function startSealing() {
  onClick("play", play);
  find("playing").addEventListener("close", () => find("stage").replaceChildren());
  onSubmit("seal-form", () => seal(false));
  on("judged", () => {
    const lack = obstacle(true);
    if (warning?.firstChild?.textContent !== lack) warning?.remove();
    for (const id of ["play", "seal-button"]) find(id).setAttribute("aria-disabled", `${!!lack}`);
    if (draft.text === sealedText) return;
    sealedText = "";
    refill(find("sealed"), lack ? [make("p", { class: "void" }, lack)] : []);
  });
}

/** The saved file, if it is ready for players. */
async function ready() {
  const lack = (await settled()) ? obstacle(true) : "The puzzle has to be saved first.";
  if (lack) warning = tell(lack);
  return lack ? null : { name: draft.name, text: draft.text };
}

async function play() {
  const file = await ready();
  const made = file && (await work("Setting it out", "play", file));
  if (!made || file.name !== draft.name) return;
  find("stage").replaceChildren(make("iframe", { title: "The draft", srcdoc: made.page }));
  findAs("playing", HTMLDialogElement).showModal();
}

/** @param {boolean} reseal */
async function seal(reseal) {
  const file = await ready();
  if (!file) return;
  const built = await waitFor("Sealing", "seal", { ...file, paper: chosen("paper"), reseal });
  if (built.status === "cancelled" || file.text !== draft.text) return;
  sealedText = file.text;
  refill(find("sealed"), built.editions ? account(built) : refusal(built));
  find("seal").scrollIntoView({ block: "nearest" });
}

/** @param {Answered} reply */
function refusal(reply) {
  if (!reply.errors?.some(({ message }) => message.includes("--reseal"))) {
    return [make("p", { class: "alarm" }, why(reply) || "Answer every guess first.")];
  }
  const asking = {
    question: "Replace the seal?",
    detail: "If its commitment has been published, players could no longer check their game by it.",
    verb: "Replace it",
  };
  const replace = button("replace the seal", () => confirmThen(asking, () => seal(true)));
  const cure = "Raise the first number of the version to seal it afresh. If nobody has seen it, ";
  return [
    make("p", { class: "alarm" }, why(reply)),
    make("p", { class: "small" }, cure, replace, "."),
  ];
}

/** @param {Built} built */
function account(built) {
  /** @type {(heading: string, secret: boolean) => HTMLElement[]} */
  const group = (heading, secret) => {
    const editions = built.editions.filter(({ holds_answer }) => holds_answer === secret);
    return [
      make("div", { class: "running" }, make("h3", { class: "caps" }, heading)),
      make("ul", { class: "editions" }, ...editions.map(edition)),
    ];
  };
  return [
    make("p", {}, make("b", {}, built.new ? "Sealed" : "Seal kept"), " under the commitment"),
    make("p", { class: "hash" }, built.commitment),
    ...built.notes.map((note) => make("p", { class: "small" }, note)),
    ...group("Safe to publish", false),
    ...group("These hold the answer", true),
  ];
}

/** @param {Built["editions"][number]} edition */
function edition({ name, purpose }) {
  const [short = name, kind = ""] = [name.split("/").at(-1), name.split(".").at(-1)];
  /** @type {(verb: string, use: (blob: Blob) => void) => HTMLElement} */
  const action = (verb, use) => {
    const fetchIt = async () => {
      const found = await work("Fetching", "edition", { name });
      if (found) use(decoded(found.content, kind));
    };
    return button(verb, fetchIt, { "aria-label": `${verb} ${short}` });
  };
  return make(
    "li",
    {},
    make("span", {}, purpose, make("span", { class: "note" }, name)),
    action("Open", (blob) => open(URL.createObjectURL(blob), "_blank", "noopener")),
    action("Download", (blob) => download(short, blob)),
  );
}

/** @type {(base64: string, kind: string) => Blob} */
export const decoded = (base64, kind) =>
  new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: TYPES[kind] });
