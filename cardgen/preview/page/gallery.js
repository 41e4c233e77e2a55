// The sections and their tiles. A tile is an empty box until it comes near the window.
import { counted, make, note, setChildren, setVariables } from "./dom.js";
import { Face } from "./face.js";
import { searchable, termsOf } from "./search.js";

const ACTUAL_SIZE = 96 / 25.4;
const [MARGIN, GAP] = [28, 18]; // as in style.css
const FILLING = new Set(["card", "booklet"]);
const OF_SEVERAL_SIZES = new Set(["board", "box"]);
const main = document.querySelector("main");
const tileOf = new WeakMap();
const near = new Set();
export const sections = new Map();
let [zoom, pageWidth, noted] = [1, 0, new Map()];

const observer = new IntersectionObserver(
  (entries) => entries.forEach((entry) => tileOf.get(entry.target).setNear(entry.isIntersecting)),
  { rootMargin: "600px 0px" },
);

class Tile {
  notes = [];

  constructor(section) {
    this.section = section;
    this.element = make("figure", "tile");
    tileOf.set(this.element, this);
    observer.observe(this.element);
  }

  update(data) {
    this.data = data;
    this.words = null; // until it is searched
    this.element.dataset.id = data.id;
    if (OF_SEVERAL_SIZES.has(this.section.kind)) setVariables(this.element, { w: data.width, h: data.height });
  }

  holds(term) {
    this.words ??= searchable(`${this.data.title}\n${this.data.words}`);
    return this.words.includes(term);
  }

  get key() {
    return [this.section.id, this.data.id];
  }

  setNotes(notes) {
    if (notes.length || this.notes.length) this.element.classList.toggle("noted", notes.length > 0);
    this.notes = notes;
  }

  setNear(isNear) {
    if (isNear && this.element.isConnected) {
      near.add(this);
      this.draw();
    } else if (near.delete(this)) {
      this.face.drop();
      this.face = null;
      this.element.replaceChildren();
    }
  }

  // Most updates change one tile, and repainting the others would delay it.
  draw() {
    const { kind, scale, safeZone } = this.section;
    const look = JSON.stringify([this.data, this.notes.map((one) => ({ ...one, cards: 0, tiles: 0 })), kind, scale, safeZone]);
    if (this.face?.url && look === this.look) return;
    this.look = look;
    if (!this.face) {
      this.face = new Face();
      this.opener = make("button", "opener", this.face.element);
      this.caption = make("figcaption", "");
      this.aside = make("div", "notes");
      this.element.append(make("div", "item", this.opener, this.caption), this.aside);
    }
    const { title, copies, place, condition } = this.data;
    this.face.show(this.data, this.section, scale);
    this.opener.setAttribute("aria-label", `Enlarge ${title}`);
    this.caption.title = `${title}\n${place}`.trim();
    const tags = [copies > 1 && make("i", "", `×${copies}`), condition !== "current" && make("em", "", condition)];
    this.caption.replaceChildren(make("span", "", title), ...tags.filter(Boolean));
    this.aside.replaceChildren(...this.notes.map(note));
  }

  remove() {
    observer.unobserve(this.element);
    this.setNear(false);
  }
}

class Section {
  tiles = new Map();

  constructor() {
    this.heading = make("h2", "");
    this.grid = make("div", "grid");
    this.element = make("section", "", this.heading, this.grid);
  }

  update({ order, tiles, ...facts }) {
    Object.assign(this, facts);
    if (order) this.reorder(order);
    for (const data of tiles) this.tiles.get(data.id).update(data);
    this.element.dataset.id = this.id;
    this.grid.className = `grid of-${this.kind}`;
    const noun = { card: "card", booklet: "page", box: "panel", board: "" }[this.kind] ?? "piece";
    const [{ data }] = this.tiles.values();
    const size = OF_SEVERAL_SIZES.has(this.kind) && this.tiles.size > 1 ? "" : dimensions(data);
    const summary = [noun && counted(this.copies || this.tiles.size, noun), size].filter(Boolean);
    const small = summary.join(" · ");
    if (this.heading.textContent !== this.label + small) this.heading.replaceChildren(this.label, make("small", "", small));
    this.resize();
  }

  // A renamed card has a new id; it takes over the tile that stood in its place.
  reorder(order) {
    const [old, wanted] = [[...this.tiles], new Set(order)];
    const inherited = (at) => old[at] && !wanted.has(old[at][0]) && old[at][1];
    const tileFor = (id, at) => this.tiles.get(id) || inherited(at) || new Tile(this);
    this.tiles = new Map(order.map((id, at) => [id, tileFor(id, at)]));
    const kept = new Set(this.tiles.values());
    for (const [, tile] of old) if (!kept.has(tile)) tile.remove();
    setChildren(this.grid, [...kept].map((tile) => tile.element));
  }

  // Tokens are enlarged, a board is made to fit the window, and cards and pages fill their rows;
  // the zoom then enlarges that, so that each of its steps shows.
  resize() {
    const { data } = [...this.tiles.values()].reduce((a, b) => (b.data.width > a.data.width ? b : a));
    const readable = Math.max(ACTUAL_SIZE * 0.9, 96 / Math.max(data.width, data.height));
    const room = pageWidth - 2 * MARGIN - 1;
    const width = data.width + (document.body.matches(".with-bleed") ? 2 * data.bleed : 0);
    this.scale = Math.min(readable, room / width);
    const columns = Math.round((room + GAP) / (width * this.scale + GAP));
    if (columns > 2 && FILLING.has(this.kind)) this.scale = ((room + GAP) / columns - GAP) / width;
    this.scale *= zoom;
    setVariables(this.grid, { mm: `${this.scale}px`, w: data.width, h: data.height, b: data.bleed });
  }
}

export const dimensions = ({ width, height }) => `${+width.toFixed(1)} × ${+height.toFixed(1)} mm`;
export const tileAt = (element) => tileOf.get(element.closest(".tile"));
export const tileWith = ([section, id]) => sections.get(section)?.tiles.get(id);
export const hasNotes = () => noted.size > 0;
export const redraw = () => near.forEach((tile) => tile.draw());

export function shownTiles() {
  const shown = [...sections.values()].filter((section) => !section.element.hidden);
  return shown.flatMap((section) => [...section.tiles.values()].filter((tile) => !tile.element.hidden));
}

export function updateSections(updates) {
  const old = new Map(sections);
  sections.clear();
  for (const update of updates) {
    sections.set(update.id, old.get(update.id) ?? new Section());
    sections.get(update.id).update(update);
  }
  for (const [id, section] of old) if (!sections.has(id)) section.tiles.forEach((tile) => tile.remove());
  setChildren(main, [...sections.values()].map((section) => section.element));
}

// Puts each diagnostic beside its tiles.
export function placeNotes(diagnostics) {
  for (const tile of noted.keys()) tile.setNotes([]);
  noted = new Map();
  for (const diagnostic of diagnostics) {
    for (const tile of diagnostic.tiles.map(tileWith)) noted.set(tile, [...(noted.get(tile) ?? []), diagnostic]);
  }
  noted.forEach((notes, tile) => tile.setNotes(notes));
}

export function filter(sectionId, text, onlyNoted) {
  const terms = termsOf(text);
  for (const section of sections.values()) {
    const sought = terms.filter((term) => !searchable(section.label).includes(term));
    let isEmpty = true;
    for (const tile of section.tiles.values()) {
      const isShown = sought.every((term) => tile.holds(term)) && (!onlyNoted || tile.notes.length > 0);
      if (tile.element.hidden === isShown) tile.element.hidden = !isShown;
      isEmpty &&= !isShown;
    }
    section.element.toggleAttribute("hidden", isEmpty || (sectionId !== "" && sectionId !== section.id));
  }
}

export function setZoom(factor) {
  [zoom, pageWidth] = [factor, document.body.clientWidth];
  sections.forEach((section) => section.resize());
}

const topOf = (tile) => tile.element.getBoundingClientRect().top;

// The tiles in view, each with its distance from the top of the window; the highest first.
function anchors() {
  const inView = scrollY > 0 ? [...near].filter((tile) => tile.element.getBoundingClientRect().bottom > 120) : [];
  return inView.map((tile) => [tile, topOf(tile)]).sort((a, b) => a[1] - b[1]);
}

// Runs `change`, then scrolls so that the first tile in view is where it was.
export function keepingPlace(change) {
  const before = anchors();
  change();
  const [tile, top] = before.find(([one]) => one.element.offsetParent) ?? [];
  if (tile) scrollBy(0, topOf(tile) - top);
}

export const place = () => anchors().map(([tile, top]) => ({ key: tile.key, top }))[0];

// False while the tile is missing, or the page is too short.
export function restorePlace({ key, top }) {
  const tile = tileWith(key);
  if (!tile?.element.offsetParent) return false;
  scrollBy(0, topOf(tile) - top);
  return Math.abs(topOf(tile) - top) < 1;
}
