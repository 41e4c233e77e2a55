// A picture with its guides. The old image stays until the new one is ready.
import { make, makeSvg, setVariables } from "./dom.js";

const SIDES = [192, 288, 416, 576, 768, 1088, 1536, 2304, 3456, 5184, 8192];
const AT_ONCE = 2; // the server draws one at a time, so more would only delay an edit
const waiting = new Set();
let loading = 0;

function distanceFromView(face) {
  const { top, bottom } = face.element.getBoundingClientRect();
  return face.isUrgent ? -1 : Math.max(0, top - innerHeight, -bottom);
}

function loadMore() {
  while (loading < AT_ONCE && waiting.size) {
    const face = [...waiting].reduce((a, b) => (distanceFromView(b) < distanceFromView(a) ? b : a));
    waiting.delete(face);
    loading += 1;
    face.load().finally(() => {
      loading -= 1;
      loadMore();
    });
  }
}

// The edge of a face, moved out by `grown` millimetres, as an SVG path.
function outline(kind, width, height, grown) {
  const [x, y] = [width / 2, height / 2];
  const [a, b] = [x + grown, y + grown];
  if (kind === "round") return `M${x - a} ${y}a${a} ${b} 0 1 0 ${2 * a} 0a${a} ${b} 0 1 0 ${-2 * a} 0z`;
  if (kind !== "hex") return `M${-grown} ${-grown}h${2 * a}v${2 * b}h${-2 * a}z`;
  const radius = Math.min(a, b) / Math.cos(Math.PI / 6);
  const angles = [0, 1, 2, 3, 4, 5].map((n) => ((2 * n + (width <= height)) * Math.PI) / 6);
  return `M${angles.map((t) => `${x + radius * Math.cos(t)} ${y + radius * Math.sin(t)}`).join("L")}z`;
}

function guides({ width, height, bleed }, { kind, safeZone }) {
  const svg = makeSvg("svg", { viewBox: `0 0 ${width} ${height}` });
  const edge = (grown) => outline(kind, width, height, grown);
  const paths = { bleed: edge(bleed) + edge(0), trim: edge(0), safe: safeZone ? edge(-safeZone) : "" };
  for (const [name, d] of Object.entries(paths)) svg.append(makeSvg("path", { class: name, d }));
  return svg;
}

export class Face {
  constructor(isUrgent = false) {
    this.isUrgent = isUrgent;
    this.paper = make("div", "paper");
    this.element = make("div", "face", this.paper);
  }

  // `scale` is CSS pixels to the millimetre.
  show(tile, section, scale) {
    const { width, height, bleed } = tile;
    const shape = section.kind === "hex" && width > height ? "hex wide" : section.kind;
    this.element.className = `face ${shape}`;
    setVariables(this.element, { w: width, h: height, b: bleed });
    const edges = [width, height, bleed, section.kind, section.safeZone].join();
    if (edges !== this.edges) this.element.replaceChildren(this.paper, guides(tile, section));
    this.edges = edges;
    // Small pictures are drawn larger than they are shown, or hairlines would look heavy.
    const shown = (Math.max(width, height) + 2 * bleed) * scale;
    const needed = shown * Math.max(devicePixelRatio, shown < 600 ? 1.5 : 1.2);
    const url = `/render/${tile.address}/${SIDES.find((side) => side >= needed) ?? SIDES.at(-1)}`;
    this.title = tile.title;
    // What is first drawn after an error may lack a damaged file, so it is asked for again later.
    const wanted = tile.condition === "current" ? url : `${url}?meanwhile`;
    if (this.url === url || this.url === wanted) return;
    this.url = wanted;
    waiting.add(this);
    queueMicrotask(loadMore);
  }

  async load() {
    const [image, url] = [new Image(), this.url];
    image.src = url;
    image.alt = this.title;
    image.draggable = false;
    try {
      await image.decode();
      if (url === this.url) this.paper.replaceChildren(image);
    } catch {
      // Any other failure means that the picture has a successor, or that the preview has stopped.
      const answer = await fetch(url).catch(() => null);
      const why = answer?.status === 500 && (await answer.text());
      if (url !== this.url) return;
      if (why) this.paper.replaceChildren(make("p", "", `This cannot be drawn: ${why}`));
      this.url = null; // the next update tries again
    }
  }

  drop() {
    waiting.delete(this);
  }
}
