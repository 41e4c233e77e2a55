// What lies under the pointer on the enlarged picture: the position, and the element there.
import { byId, make, makeSvg } from "./dom.js";

const [pane, position, found] = ["pane", "position", "element"].map(byId);
let [tile, face, pointer, isAsking, asked] = [null, null, null, false, ""];

const rounded = (length) => +length.toFixed(1);

// In millimetres from the top left of the trim; null if the pointer is off the picture.
function point() {
  if (!pointer || !face) return null;
  const [x, y] = pointer;
  const paper = face.element.getBoundingClientRect();
  if (x < paper.left || x > paper.right || y < paper.top || y > paper.bottom) return null;
  const trim = face.element.querySelector("svg").getBoundingClientRect();
  return [((x - trim.left) / trim.width) * tile.data.width, ((y - trim.top) / trim.height) * tile.data.height];
}

function show([element, ...holders]) {
  face.element.querySelector(".pointed")?.remove();
  if (!element) return found.replaceChildren();
  const d = `M${element.corners.join("L")}z`;
  const outline = makeSvg("g", { class: "pointed" });
  outline.append(makeSvg("path", { d }), makeSvg("path", { d }));
  face.element.querySelector("svg").append(outline);
  const box = `box [${element.box.map(rounded).join(", ")}]`;
  const within = holders.flatMap(({ kind, place }) => [` in ${kind} `, make("code", "", place)]);
  found.replaceChildren(make("b", "", element.kind), make("span", "", box), make("code", "", element.place), make("small", "", ...within));
}

// One question at a time; when it is answered, the next is about where the pointer is by then.
async function ask() {
  const at = point();
  if (!at || isAsking) return;
  const names = [tile.section.id, tile.data.id].map(encodeURIComponent).join("/");
  const url = `/elements/${names}/${at.map((length) => length.toFixed(2))}`;
  if (url === asked) return;
  [asked, isAsking] = [url, true];
  const elements = await fetch(url).then((answer) => answer.json()).catch(() => []);
  isAsking = false;
  if (url === asked) show(elements);
  ask();
}

// The last answer stays when the pointer leaves the picture, so that it can be copied.
function follow() {
  const at = point();
  if (at) position.value = `x ${at[0].toFixed(1)}  y ${at[1].toFixed(1)} mm`;
  ask();
}

// Call it whenever the picture or the game may have changed.
export function pointInto(newTile, newFace) {
  [tile, face, asked] = [newTile, newFace, ""];
  if (!point()) {
    position.value = "";
    show([]);
  }
  follow();
}

pane.addEventListener("pointermove", (event) => {
  pointer = [event.x, event.y];
  follow();
});
pane.addEventListener("pointerleave", () => {
  pointer = null;
});
pane.addEventListener("scroll", follow);
