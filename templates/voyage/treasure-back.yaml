# It may show only the city: all of a pile must look alike.
include: voyage/parts.yaml
low_ink: own
background: night

elements:
  - type: group
    inset: [4, 4, 21, 4]
    clip: &arch {type: path, view: [0, 0, 56, 64], fit: stretch, d: M0 64V28A28 28 0 0 1 56 28V64Z}
    elements:
      - {type: heavens, sky: "{{ card.city.sky }}", y: 0.46, sun: 34}
      - {type: cloudbank, sky: "{{ card.city.sky }}", box: [0, 100% - 14, 100%, 14]}
      - {type: skyline, city: "{{ card.city }}", pen: "{{ card.city.color }}", inset: [6, 2, 4, 2]}
  - {<<: *arch, inset: [4, 4, 21, 4], stroke: gilt, stroke_width: 0.8}
  - {type: polygon, for: "x in ['4', '100% - 10']", box: ["{{ x }}", 4, 6, 6], sides: 4, star: 0.25, fill: gilt}
  - {type: text, style: title, box: [4, 100% - 19.6, 100% - 8, 9], text: "{{ card.city }}", size: 19}
  - {type: flourish, box: [14, 100% - 11, 100% - 28, 2]}
  - {type: text, style: capitals, box: [4, 100% - 8.4, 100% - 8, 4], text: "Treasure of city {{ card.city.number }}", size: 7.5}
