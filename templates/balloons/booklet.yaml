# The booklet's theme.

colors:
  text: "#33262e"
  accent: "#27479c"
  red: "#cf2b25"
  tint: "#ffffff"
  rule: "#8ccdee"
fonts: {text: Fredoka, display: Fredoka}
chapters: new-page
margins: {top: 16, bottom: 21, inner: 14, outer: 14}

cover: balloons/booklet-cover.yaml
back_cover: balloons/booklet-page.yaml
page: balloons/booklet-page.yaml
under_chapter: {template: balloons/booklet-bunting.yaml, height: 4.5}
divider: {template: balloons/booklet-bunting.yaml, height: 4.5}
tailpiece: {template: balloons/booklet-tailpiece.yaml, height: 24}

styles:
  body: {size: 10.5, align: left}
  chapter: {scale: 2, before: 14, after: 3}
  section: {color: red, scale: 1.3}
  subsection: {italic: false}
  small: {align: left, scale: 0.88}
  callout: {align: left}
  caption: {italic: false, color: accent}
  contents: {scale: 0.9, before: 0.5}
  label: {bold: true, color: accent}
  running_head: {bold: true, scale: 0.7, after: 7}
  folio: {bold: true, before: 10}

callouts:
  example: {color: accent, radius: 3}
  tip: {border: box, radius: 3, color: "#2c7a35", fill: "#eefae6"}
  parents: {label: For grown-ups, color: "#8a5226", fill: "#fff4d9", border: box, radius: 3}
