// The verdict and the general findings, which the gallery and the enlarged view both show.
import { byId, counted, make, note } from "./dom.js";

const MOST_AT_TOP = 100;
const FEW_TILES = 3; // a fault on more tiles than this is also given at the top
const STOPPED = {
  severity: "error",
  message: "The preview has stopped, so these pictures may be out of date.",
  hint: "run cardgen preview again; this page will carry on",
};
let general = [];

export const generalFindings = () => general;

function setStatus(kind, text) {
  for (const status of [byId("status"), byId("viewer-status")]) {
    status.className = `status ${kind}`;
    status.firstChild.textContent = text;
  }
}

function showGeneral(findings) {
  general = findings.slice(0, MOST_AT_TOP);
  const notes = general.map(note);
  if (findings.length > MOST_AT_TOP) notes.push(make("p", "", "There are more; cardgen check lists all."));
  byId("general").replaceChildren(...notes);
  byId("general").classList.toggle("pinned", general.some((one) => one.severity === "error"));
}

export function showStatus({ counts, diagnostics, trouble, checking, working }) {
  const elsewhere = diagnostics.filter(({ tiles }) => tiles.length === 0 || tiles.length > FEW_TILES);
  showGeneral(trouble ? [{ severity: "error", message: trouble }, ...elsewhere] : elsewhere);
  if (working) return setStatus("working checking", "Laying out…");
  const tally = { error: counts.error + (trouble ? 1 : 0), warning: counts.warning };
  const kinds = Object.keys(tally).filter((kind) => tally[kind]);
  const text = kinds.map((kind) => counted(tally[kind], kind)).join(", ");
  if (checking) return setStatus(`${kinds[0] ?? ""} checking`, text || "Checking");
  const standsIn = diagnostics.some(({ code }) => code === "bundled-file");
  if (!text && standsIn) return setStatus("note", counted(counts.note, "note"));
  setStatus(kinds[0] ?? "fine", text || "No problems");
}

export function showStopped() {
  setStatus("error offline", "Preview stopped");
  if (general[0] !== STOPPED) showGeneral([STOPPED, ...general]);
}
