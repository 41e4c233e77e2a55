// Connects the controls and the server's updates to the gallery.
import { byId } from "./dom.js";
import * as gallery from "./gallery.js";
import { showStatus, showStopped } from "./status.js";
import { enlarged, redrawViewer, restoreEnlarged, view } from "./viewer.js";

const GUIDES = ["trim", "bleed", "safe"];
const REMEMBERED_FOR = 3600_000; // milliseconds
const [deck, search, zoom, status] = ["deck", "search", "zoom", "status"].map(byId);
let [latest, updates, onlyNoted, isNewStream] = [null, null, false, true];
let awaited = {}; // what is still to be restored of the view, as its sections arrive

function change(what) {
  gallery.keepingPlace(() => {
    what();
    gallery.redraw();
  });
  redrawViewer();
}

function applyFilter() {
  onlyNoted &&= gallery.hasNotes();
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

function currentView() {
  const guides = GUIDES.filter((name) => byId(name).checked);
  const controls = { search: search.value, zoom: zoom.value, guides };
  return { controls, deck: deck.value, onlyNoted, place: gallery.place(), enlarged: enlarged(), ...awaited };
}

// The browser keeps it, for a reload and for the tab that a restarted preview opens.
function storeView() {
  try {
    if (latest) localStorage.setItem("view", JSON.stringify([latest.game, Date.now(), currentView()]));
  } catch {} // the user may have turned storage off
}

function storedView(game) {
  try {
    const [storedGame, time, stored] = JSON.parse(localStorage.getItem("view"));
    return storedGame === game && Date.now() - time < REMEMBERED_FOR ? stored : {};
  } catch {
    return {};
  }
}

// Each restores one part of a view, and says whether what that needs has arrived.
const restorers = {
  controls(controls) {
    [search.value, zoom.value] = [controls.search, controls.zoom];
    for (const name of GUIDES) byId(name).checked = controls.guides.includes(name);
    applyLook();
    return true;
  },
  deck: (id) => gallery.sections.has(id) && (deck.value = id),
  onlyNoted: () => (onlyNoted = gallery.hasNotes()),
  place: gallery.restorePlace,
  enlarged: restoreEnlarged,
};

function restoreView() {
  for (const [name, value] of Object.entries(awaited)) {
    if (!value || restorers[name](value)) delete awaited[name];
    applyFilter();
  }
  if (!latest.checking && gallery.sections.size) awaited = {};
}

function receive(event) {
  const update = JSON.parse(event.data);
  if (isNewStream) awaited = update.game === latest?.game ? currentView() : storedView(update.game);
  [latest, isNewStream] = [update, false];
  document.title = `${latest.title} · cardgen`;
  byId("title").textContent = latest.title;
  change(() => {
    gallery.updateSections(latest.sections);
    listSections(latest.sections);
    gallery.placeNotes(latest.diagnostics);
    showStatus(latest);
    applyFilter();
  });
  restoreView();
}

// A browser allows only a few connections to a server, so a hidden tab gives its own up.
function connect() {
  updates?.close();
  if (document.hidden) return storeView();
  updates = new EventSource("/updates");
  updates.onopen = () => (isNewStream = true);
  updates.onmessage = receive;
  updates.onerror = () => {
    if (status.matches(".offline")) return;
    change(showStopped);
    storeView();
  };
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
// Once the user has moved on, the old view must not come back.
for (const name of ["input", "pointerdown", "wheel"]) {
  addEventListener(name, () => gallery.sections.size && (awaited = {}), { passive: true });
}
new ResizeObserver(([{ target }]) => {
  byId("general").style.top = `${target.offsetHeight}px`;
}).observe(document.querySelector("header"));
addEventListener("resize", () => change(applyLook));
addEventListener("pagehide", storeView);
document.addEventListener("visibilitychange", connect);
history.scrollRestoration = "manual";
applyLook();
connect();
