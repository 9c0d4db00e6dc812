// The reveal: its hash, and the answer that it holds.

const [CR, LF] = [13, 10];
const BOM = [0xef, 0xbb, 0xbf];

/** The commitment to these bytes, forgiving what `workbench verify` forgives: a byte-order mark,
 * CRLF line ends and a lost final newline. Null where the browser offers no SHA-256.
 * @type {(bytes: Uint8Array) => Promise<string | null>} */
export async function commitmentTo(bytes) {
  if (!globalThis.crypto?.subtle) return null;
  const unmarked = BOM.every((byte, at) => bytes[at] === byte) ? bytes.subarray(3) : bytes;
  const text = unmarked.filter((byte, at) => byte !== CR || unmarked[at + 1] !== LF);
  const sealed = new Uint8Array(text.length + Number(text.at(-1) !== LF)).fill(LF);
  sealed.set(text);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", sealed));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The commitments in pasted text, such as a line of sha256sum, or digits that mail has wrapped.
 * @type {(pasted: string) => string[]} */
export function commitmentsIn(pasted) {
  const text = pasted.toLowerCase();
  const found =
    text.match(/\b[0-9a-f]{64}\b/g) ?? text.match(/\b(?:[0-9a-f]\s*){63}[0-9a-f](?![\w-]|\.\w)/g);
  return [...new Set(found?.map((digits) => digits.replace(/\s/g, "")))];
}

export const CANNOT_HASH =
  "Not checked. This browser offers SHA-256 only to a page opened from a file or over HTTPS. " +
  "Open the page that way, or run sha256sum on the reveal.";

/** Decode what the page carries. The answer is read from the reveal's own text, so the game is
 * judged by the very bytes that are checked at the end.
 * @type {(encoded: string, puzzle: Puzzle) => Sealed} */
export function unseal(encoded, puzzle) {
  const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
  /** @type {Omit<Sealed, "answer">} */
  const carried = JSON.parse(new TextDecoder().decode(bytes));
  const { reveal } = carried;
  const sought = -puzzle.columns.length;
  const sections = reveal.split(/\n(?=#)/);
  const columns = sections.filter((section) => section.startsWith("### Column: ")).slice(sought);
  const values = columns.map((section) => rows(section).map(([, value]) => value));
  const lines = sections.filter((section) => section.startsWith("## The answer\n")).flatMap(rows);
  const answer = lines.map((line) =>
    line.slice(sought).map((value, c) => values[c].indexOf(value)),
  );
  return { ...carried, answer };
}

/** The body of a section's Markdown table, with the cells spelt as they are there.
 * @type {(section: string) => string[][]} */
const rows = (section) =>
  section
    .split("\n")
    .filter((line) => line.startsWith("| "))
    .slice(2)
    .map((line) => line.slice(2, -2).split(" | "));
