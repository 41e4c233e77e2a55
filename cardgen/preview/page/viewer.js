// One tile, as large as the window or larger. It follows saves as the gallery does.
import { byId, note, setVariables } from "./dom.js";
import { Face } from "./face.js";
import { dimensions, shownTiles, tileWith } from "./gallery.js";
import { pointInto } from "./pointer.js";
import { generalFindings } from "./status.js";

const [dialog, pane] = [byId("viewer"), byId("pane")];
const [STEP, MOST] = [1.5, 12];
let [tile, face, magnification] = [null, null, 1];

export function view(chosen) {
  face?.drop();
  [tile, face, magnification] = [chosen, new Face(true), 1];
  const small = tile.face?.paper.firstChild;
  if (small) face.paper.append(small.cloneNode());
  pane.replaceChildren(face.element);
  if (!dialog.open) dialog.showModal();
  redrawViewer();
}

export const enlarged = () => dialog.open && { key: tile.key, magnification, scroll: [pane.scrollLeft, pane.scrollTop] };

// False while the tile is missing.
export function restoreEnlarged(before) {
  const chosen = tileWith(before.key);
  if (!chosen) return false;
  if (chosen !== tile || !dialog.open) view(chosen);
  magnification = before.magnification;
  redrawViewer();
  pane.scrollTo(...before.scroll);
  return true;
}

export function redrawViewer() {
  if (!dialog.open) return;
  if (!tile.element.isConnected) return dialog.close();
  const { title, width, height, bleed, place, condition } = tile.data;
  byId("viewer-title").textContent = title;
  byId("viewer-condition").textContent = condition === "current" ? "" : condition;
  byId("viewer-facts").textContent = [dimensions(tile.data), place].filter(Boolean).join(" · ");
  // Notes, and warnings about other tiles, can wait for the gallery.
  const general = generalFindings().filter(({ severity, code, tiles }) => {
    return severity === "error" || code === "bundled-file" || (severity === "warning" && !tiles.length);
  });
  byId("viewer-notes").replaceChildren(...[...new Set([...general, ...tile.notes])].map(note));
  const across = (pane.offsetWidth - 48) / (width + 2 * bleed);
  const scale = magnification * Math.min(across, (pane.offsetHeight - 48) / (height + 2 * bleed));
  setVariables(pane, { mm: `${scale}px` });
  face.show(tile.data, tile.section, scale);
  pointInto(tile, face);
}

// The point at (x, y) in the window stays where it is.
function magnify(factor, x = innerWidth / 2, y = innerHeight / 2) {
  const before = face.element.getBoundingClientRect();
  magnification = Math.min(MOST, Math.max(1, magnification * factor));
  redrawViewer();
  const after = face.element.getBoundingClientRect();
  const grown = after.width / before.width;
  pane.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y);
}

function step(by) {
  const tiles = shownTiles();
  const next = tiles[tiles.indexOf(tile) + by];
  if (next) view(next);
}

const actions = {
  previous: () => step(-1),
  next: () => step(1),
  smaller: () => magnify(1 / STEP),
  larger: () => magnify(STEP),
  fit: () => magnify(0),
  close: () => dialog.close(),
};
const keys = { ArrowLeft: "previous", ArrowRight: "next", "-": "smaller", "+": "larger", "=": "larger", 0: "fit" };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
dialog.addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});
pane.addEventListener("dblclick", (event) => magnify(magnification > 1 ? 0 : 3, event.x, event.y));
pane.addEventListener("pointermove", (event) => {
  if (event.buttons === 1 && event.target !== pane) pane.scrollBy(-event.movementX, -event.movementY);
});
pane.addEventListener("wheel", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  magnify(Math.exp(-event.deltaY / 300), event.x, event.y);
});
