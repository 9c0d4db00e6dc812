// The verifier: hashes a reveal that is dropped, chosen or pasted, and compares the commitment.

import { find, findAs, show } from "./dom.js";
import { CANNOT_HASH, commitmentTo } from "./seal.js";

const MOST_BYTES = 64 * 2 ** 20;

const commitment = findAs("commitment", HTMLTextAreaElement);
const chooser = findAs("file", HTMLInputElement);
const pasted = findAs("pasted", HTMLTextAreaElement);
/** @type {Blob | undefined} */
let reveal;
let checks = 0;

/** @type {() => Promise<[verdict: string, words: string, found?: string]>} */
async function judge() {
  const wanted = commitment.value.trim().toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(wanted)) {
    return [
      "unchecked",
      "Not checked. Give all 64 hex digits of the commitment: fewer bind nobody.",
    ];
  }
  if (!reveal) return ["", ""];
  if (reveal.size > MOST_BYTES) return ["unchecked", "Not checked. No reveal is over 64 MB."];
  const bytes = await reveal.arrayBuffer().catch(() => null);
  if (!bytes) return ["unchecked", "Not checked. That file cannot be read."];
  const found = await commitmentTo(new Uint8Array(bytes));
  if (found === null) return ["unchecked", CANNOT_HASH];
  return found === wanted
    ? ["holds", "The seal holds. This is the file that was sealed. Its SHA-256 is:", found]
    : ["broken", "No match. This is not the file that was sealed. Its SHA-256 is:", found];
}

async function check() {
  const mine = ++checks;
  const [verdict, words, found = ""] = await judge();
  if (mine !== checks) return; // a later input has overtaken this one
  find("seal-check").dataset.verdict = verdict;
  show("seal-check", words);
  show("found", found);
}

function takeFile() {
  reveal = chooser.files?.[0];
  pasted.value = "";
  check();
}

commitment.addEventListener("input", check);
chooser.addEventListener("change", takeFile);
pasted.addEventListener("input", () => {
  reveal = pasted.value ? new Blob([pasted.value]) : undefined;
  chooser.value = "";
  check();
});
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "dragover") return;
    chooser.files = event.dataTransfer.files;
    takeFile();
  });
}
