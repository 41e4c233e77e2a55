# The booklet's theme.

colors:
  text: "#2b2118"
  accent: "#741c1f"
  navy: "#1e3c5c"
  tint: "#f3e6c4"
  rule: "#a87c28"
fonts: {text: EB Garamond, display: Playfair Display}
margins: {top: 20, bottom: 18, inner: 14, outer: 14}
opening: drop-cap

cover: airships/booklet-cover.yaml
inside_cover: airships/booklet-title.yaml
back_cover: airships/booklet-back.yaml
page: airships/booklet-page.yaml
under_chapter: {template: airships/booklet-divider.yaml, height: 4.6}
divider: {template: airships/booklet-divider.yaml, height: 4.6}
tailpiece: {template: airships/booklet-tailpiece.yaml, height: 22}

styles:
  body: {size: 9.94, leading: 1.25}
  chapter: {font: Playfair Display Black, bold: false, scale: 1.75, before: 15.4}
  section: {color: navy, scale: 1.25, before: 10.6}
  reference: {scale: 1.035, after: 5}
  callout: {align: left}
  drop_cap: {font: Playfair Display Black, bold: false}
  small: {scale: 0.9, leading: 1.22}
  table: {scale: 0.86, leading: 1.1}
  table_head: {scale: 0.86, color: "#faf1da"}
  running_head: {font: Old Standard, bold: true, scale: 0.68, after: 9}
  folio: {font: Old Standard, bold: true, before: 9}

callouts:
  note: {color: navy, border: box}
  example: {color: navy, border: double, fill: "#f8eed3"}
