colors:
  text: "#191a45"
  accent: "#34327a"
  rose: "#a03468"
  tint: "#f8e6d0"
  rule: "#c8923c"
fonts: {text: Jost, display: Limelight}
margins: {top: 20.5, bottom: 20, inner: 14, outer: 14}
bullet: "–"

cover: voyage/booklet/cover.yaml
inside_cover: voyage/booklet/gazetteer.yaml
back_cover: voyage/booklet/back.yaml
page: voyage/booklet/page.yaml
under_chapter: {template: voyage/booklet/divider.yaml, height: 4}
divider: {template: voyage/booklet/divider.yaml, height: 4}
tailpiece: {template: voyage/booklet/tailpiece.yaml, height: 26}

styles:
  body: {size: 9.6, leading: 1.29, align: left}
  chapter: {bold: false, scale: 2.05, before: 18}
  section: {bold: false, color: rose, scale: 1.28}
  subsection: {italic: false}
  small: {scale: 0.86, leading: 1.2, align: left}
  callout: {align: left}
  callout_title: {bold: false, scale: 1.08}
  table: {scale: 0.87, leading: 1.18}
  table_head: {scale: 0.87, color: "#fff6e2"}
  reference: {scale: 1.02, after: 6}
  running_head: {bold: true, scale: 0.7, tracking: 0.2, after: 9}
  folio: {font: display, before: 12}

callouts:
  note: {color: accent}
  tip: {color: accent}
  example: {color: accent, border: box, fill: "#fffdf7"}
  ruling: {color: rose}

words:
  own_fonts: Set in %s, under the SIL Open Font License.
