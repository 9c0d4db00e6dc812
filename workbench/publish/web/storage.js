// The browser's store, which may be barred, full or damaged.

/** Pages opened from files may all share one store, and no two seals share a commitment.
 * @type {(puzzle: Puzzle) => string} */
export const storageKey = ({ commitment }) => `workbench:${commitment}`;

/** Whether the browser kept it. @type {(key: string, value: unknown) => boolean} */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function canStore() {
  const kept = store("workbench", true);
  if (kept) localStorage.removeItem("workbench");
  return kept;
}

/** What was kept, or null. @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Keep a group of radio buttons, or a select, as the player left it. It is apart from the game,
 * so that two tabs can show two views. Gives whether there was a choice to restore.
 * @type {(puzzle: Puzzle, control: HTMLElement) => boolean} */
export function keepChoice(puzzle, control) {
  const key = `${storageKey(puzzle)}:${control.id}`;
  const choices = [...control.querySelectorAll("input"), ...control.querySelectorAll("option")];
  control.addEventListener("change", () => {
    store(key, choices.find((choice) => choice.matches(":checked"))?.value);
  });
  const kept = recall(key);
  const choice = choices.find(({ value }) => value === kept);
  if (choice instanceof HTMLInputElement) choice.checked = true;
  else if (choice) choice.selected = true;
  return choice !== undefined;
}
