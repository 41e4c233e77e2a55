// Connects the controls and the server's updates to the gallery.
import { byId, counted, make, note } from "./dom.js";
import * as gallery from "./gallery.js";
import { redrawViewer, view } from "./viewer.js";

const GUIDES = ["trim", "bleed", "safe"];
const MOST_AT_TOP = 100;
const FEW_CARDS = 3; // a fault on more cards than this is also given at the top
const [deck, search, zoom, status] = ["deck", "search", "zoom", "status"].map(byId);
let [latest, updates, onlyNoted] = [null, null, false];

function change(what) {
  gallery.keepingPlace(() => {
    what();
    gallery.redraw();
  });
  redrawViewer();
}

function applyFilter() {
  status.setAttribute("aria-pressed", onlyNoted);
  gallery.filter(deck.value, search.value, onlyNoted);
  const isBlank = [...gallery.sections.values()].every((section) => section.element.hidden);
  const nothingYet = latest?.checking ? "Laying out…" : "There is nothing to show yet.";
  byId("empty").textContent = !isBlank ? "" : gallery.sections.size ? "Nothing matches." : nothingYet;
}

function listSections(sections) {
  const choices = [{ id: "", label: "Everything" }, ...sections];
  const isSame = (option, at) => option.value === choices[at].id && option.text === choices[at].label;
  if (deck.length === choices.length && [...deck.options].every(isSame)) return;
  deck.replaceChildren(...choices.map(({ id, label }) => new Option(label, id, false, id === deck.value)));
}

function showDiagnostics({ diagnostics, trouble }) {
  const tiles = gallery.placeNotes(diagnostics);
  const general = diagnostics.filter((one) => tiles.get(one) === 0 || tiles.get(one) > FEW_CARDS);
  if (trouble) general.unshift({ severity: "error", message: trouble });
  const notes = general.slice(0, MOST_AT_TOP).map(note);
  if (general.length > MOST_AT_TOP) notes.push(make("p", "", "There are more; cardgen check lists all."));
  byId("general").replaceChildren(...notes);
  byId("general").classList.toggle("pinned", general.some((one) => one.severity === "error"));
}

function setStatus(kind, text) {
  status.className = kind;
  status.firstChild.textContent = text;
}

function showStatus({ counts, trouble, checking }) {
  const tally = { error: counts.error + (trouble ? 1 : 0), warning: counts.warning };
  const kinds = Object.keys(tally).filter((kind) => tally[kind]);
  const text = kinds.map((kind) => counted(tally[kind], kind)).join(", ");
  setStatus(`${kinds[0] ?? "fine"}${checking ? " checking" : ""}`, text || (checking ? "Checking" : "No problems"));
}

function receive(event) {
  latest = JSON.parse(event.data);
  document.title = `${latest.title} · cardgen`;
  byId("title").textContent = latest.title;
  change(() => {
    gallery.updateSections(latest.sections);
    listSections(latest.sections);
    showDiagnostics(latest);
    showStatus(latest);
    applyFilter();
  });
}

// A browser allows only a few connections to a server, so a hidden tab gives its own up.
function connect() {
  updates?.close();
  if (document.hidden) return;
  updates = new EventSource("/updates");
  updates.onmessage = receive;
  updates.onerror = () => setStatus("offline", "Preview stopped");
}

function applyLook() {
  for (const name of GUIDES) document.body.classList.toggle(`with-${name}`, byId(name).checked);
  byId("percent").value = `${zoom.value}%`;
  gallery.setZoom(zoom.value / 100);
}

function refilter() {
  applyFilter();
  scrollTo(0, 0);
}

for (const id of [...GUIDES, "zoom"]) byId(id).addEventListener("input", () => change(applyLook));
for (const control of [deck, search]) control.addEventListener("input", refilter);
status.addEventListener("click", () => {
  onlyNoted = !onlyNoted;
  refilter();
});
document.querySelector("main").addEventListener("click", ({ target }) => {
  if (target.closest(".opener")) view(gallery.tileAt(target));
});
document.addEventListener("keydown", (event) => {
  if (event.target.matches("[type=search], select") || event.ctrlKey || event.metaKey || event.altKey) return;
  const guide = GUIDES.find((name) => name[0] === event.key);
  if (guide) byId(guide).click();
  if (event.key === "/") {
    event.preventDefault();
    search.focus();
  }
});
new ResizeObserver(([{ target }]) => {
  byId("general").style.top = `${target.offsetHeight}px`;
}).observe(document.querySelector("header"));
addEventListener("resize", () => change(applyLook));
document.addEventListener("visibilitychange", connect);
applyLook();
connect();
