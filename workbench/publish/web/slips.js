// Input that the player did not mean: the second half of a double click, and a held key.

const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };

const COVERS = "dialog[open], :is(#ending, #advice-take):not([hidden])";

/** What lies under the pointer. These things change it between one press and the next. */
const scene = () => [...document.querySelectorAll(COVERS)].map(({ id }) => id).join();

/** Not every phone counts taps as a mouse counts clicks.
 * @type {(first: MouseEvent, second: MouseEvent) => boolean} */
const isDoubleTap = (first, second) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreSlips() {
  /** The last press that was meant. @type {{press: MouseEvent, scene: string} | undefined} */
  let meant;
  let touching = false;
  let slipped = false;

  /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
  const intercept = (type, listener) => addEventListener(type, listener, { capture: true });

  intercept("pointerdown", ({ pointerType }) => {
    touching = pointerType !== "mouse";
  });
  intercept("mousedown", (press) => {
    slipped =
      meant !== undefined &&
      meant.scene !== scene() &&
      (press.detail > 1 || (touching && isDoubleTap(meant.press, press)));
    if (slipped) swallow(press);
    else meant = { press, scene: scene() };
  });
  intercept("click", (event) => {
    const byPointer = event.detail > 0;
    if (slipped && byPointer) swallow(event);
  });
  intercept("keydown", (event) => {
    const acts = event.key === "Enter" || event.key.length === 1;
    if (event.repeat && acts && event.target instanceof HTMLButtonElement) swallow(event);
  });
}
