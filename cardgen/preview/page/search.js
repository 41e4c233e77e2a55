// The text filter. What is typed on a keyboard finds what is typeset.

// Without case, accents and invisible marks, and with plain quotes and dashes.
function plain(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{Cf}]/gu, "")
    .replace(/[‘’‚ʼ′]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replaceAll("×", "x")
    .replaceAll("⁄", "/");
}

// A hyphen at the end of a line may or may not belong to its word, so both readings are kept.
export function searchable(text) {
  const lines = plain(text);
  const readings = lines.includes("-\n") ? ["", "-"].map((kept) => lines.replaceAll("-\n", kept)) : [lines];
  return readings.join(" ").replace(/\s+/g, " ");
}

// Its words; what stands in quotes is one.
export function termsOf(typed) {
  const terms = plain(typed).replace(/\s+/g, " ").matchAll(/"([^"]*)"?|[^ "]+/g);
  return [...terms].map(([word, phrase]) => phrase ?? word).filter(Boolean);
}
