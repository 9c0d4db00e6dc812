// The verifier: hashes a reveal that is dropped, chosen or pasted, and compares the commitment.

import { find, findAs, show } from "./dom.js";
import { CANNOT_HASH, commitmentsIn, commitmentTo } from "./seal.js";

const MOST_BYTES = 64 * 2 ** 20;

const commitment = findAs("commitment", HTMLTextAreaElement);
const chooser = findAs("file", HTMLInputElement);
const pasted = findAs("pasted", HTMLTextAreaElement);
/** What was last given. Its bytes are read at once, since a file can change on disk afterwards.
 * @type {{name: string, bytes: Promise<ArrayBuffer | string>} | undefined} */
let given;
let checks = 0;

/** @type {() => Promise<[verdict: string, words: string, found?: string]>} */
async function judge() {
  const [wanted, ...others] = commitmentsIn(commitment.value);
  if (!wanted) return unchecked("Give all 64 hex digits of the commitment: fewer bind nobody.");
  if (others.length) return unchecked("That is several commitments. Give only this reveal's.");
  if (!given) return ["", ""];
  const { name } = given;
  const bytes = await given.bytes;
  if (typeof bytes === "string") return unchecked(bytes);
  const found = await commitmentTo(new Uint8Array(bytes));
  if (found === null) return ["unchecked", CANNOT_HASH];
  return found === wanted
    ? ["holds", `The seal holds. ${name} is the file that was sealed. Its SHA-256 is:`, found]
    : ["broken", `No match. ${name} is not the file that was sealed. Its SHA-256 is:`, found];
}

/** @type {(why: string) => [verdict: string, words: string]} */
const unchecked = (why) => ["unchecked", `Not checked. ${why}`];

/** @type {(verdict: string, words: string, found?: string) => void} */
function tell(verdict, words, found = "") {
  find("seal-check").dataset.verdict = verdict;
  show("seal-check", words);
  show("found", found);
}

async function check() {
  const mine = ++checks;
  const judged = await judge();
  if (mine !== checks) return; // a later input has overtaken this one
  tell(...judged);
  find("outcome").scrollIntoView({ block: "nearest" });
}

/** @type {(name: string, blob: Blob) => Promise<ArrayBuffer | string>} */
async function read(name, blob) {
  if (blob.size > MOST_BYTES) return `${name} is over 64 MB, and no reveal is.`;
  return blob.arrayBuffer().catch(() => `${name} cannot be read.`);
}

/** @type {(name: string, blob: Blob | undefined) => void} */
function take(name, blob) {
  given = blob && { name, bytes: read(name, blob) };
  tell("", ""); // the last verdict must not stand over these bytes while they are read
  check();
}

/** @type {(files: FileList | null) => void} */
function takeFiles(files) {
  if (!files?.length) return;
  pasted.value = "";
  if (files.length === 1) return take(`“${files[0].name}”`, files[0]);
  given = {
    name: "",
    bytes: Promise.resolve(`That is ${files.length} files. Give one at a time.`),
  };
  check();
}

commitment.addEventListener("input", check);
chooser.addEventListener("change", () => {
  takeFiles(chooser.files);
  chooser.value = ""; // or choosing the same file again would not count as a change
});
pasted.addEventListener("input", () => {
  take("The pasted text", pasted.value ? new Blob([pasted.value]) : undefined);
});
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") takeFiles(event.dataTransfer.files);
  });
}
