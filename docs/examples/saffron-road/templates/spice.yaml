include: [templates/parts.yaml]
background: paper
elements:
  - {type: text, style: title, inset: 2, arc: top, size: 9, case: upper, letter_spacing: 1, text: "{{ card.name }}"}
  - {type: seal, inset: [7.5, 5, 2.5], color: saffron}
  - {type: text, style: title, inset: [7.5, 5, 2.5], font: Abril Fatface, bold: false, size: 18, color: paper, text: "{{ card.points }}"}
