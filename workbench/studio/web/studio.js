// The studio: which screen the address asks for, and the keys that work anywhere.

import { startDialogs } from "../../publish/web/dialogs.js";
import { find, onClick, show } from "../../publish/web/dom.js";
import { startAnswer } from "./answer.js";
import { ask, hush, tell, why } from "./ask.js";
import { startColumns } from "./columns.js";
import { closeDraft, draft, keepInStep, openDraft, travel, troubled, wayOf } from "./draft.js";
import { focusOn, shortcut } from "./fields.js";
import { showFolder, startHome } from "./home.js";
import { startJudging } from "./judging.js";
import { showPaste, startPaste } from "./paste.js";
import { startRemarks } from "./remarks.js";
import { startSealing } from "./sealing.js";
import { startStory } from "./story.js";
import { openTab, startTabs } from "./tabs.js";
import { startVerdict } from "./verdict.js";

const LOOK_EVERY = 1000; // ms, for a change made elsewhere

/** @type {(id: "home" | "paste" | "desk", name?: string) => void} */
function showScreen(id, name = "") {
  for (const each of ["home", "paste", "desk"]) find(each).hidden = each !== id;
  find("history").hidden = id !== "desk";
  show("file-name", name);
  document.title = name ? `${name} · Studio` : "Studio";
  find(id).querySelector("h1")?.focus();
}

async function route() {
  const hash = location.hash;
  const name = decodeURIComponent(hash.slice(1));
  hush();
  await closeDraft();
  const file = name && name !== "/paste" ? ask("open", { name }) : null;
  const [listing, opened] = await Promise.all([ask("list"), file]);
  if (hash !== location.hash) return;
  if (listing.errors) {
    showScreen("home");
    return troubled(listing);
  }
  draft.folder = listing.folder;
  showFolder(listing);
  if (opened?.status === "opened") {
    showScreen("desk", name);
    openTab("grid");
    openDraft(opened);
    if (!opened.form.columns[0].name) focusOn(opened.form.title ? "setting" : "title");
  } else if (name === "/paste" || opened?.status === "pasted") {
    showScreen("paste");
    showPaste(opened?.text);
  } else {
    showScreen("home");
    if (!opened) return;
    tell(`${name} cannot be opened here. ${opened.errors?.[0].message ?? why(opened)}`);
    history.replaceState(null, "", "#");
  }
}

async function watch() {
  if (!document.hidden) await keepInStep();
  setTimeout(watch, LOOK_EVERY);
}

startDialogs();
startJudging(); // first, since the rest draw what it holds
startStory();
startColumns();
startRemarks();
startVerdict();
startAnswer();
startTabs();
startSealing();
startHome();
startPaste();

onClick("undo", () => travel("undo"));
onClick("redo", () => travel("redo"));
addEventListener("keydown", (event) => {
  const way = wayOf(event);
  if (way) travel(way);
  if (way || (draft.name && shortcut(event) === "s")) event.preventDefault();
});
addEventListener("focus", keepInStep); // before the author types on what another window changed
addEventListener("hashchange", route);
route();
watch();
