background: paper
elements:
  - {type: text, inset: 4, text: "{{ card.name }}", font: Fredoka, size: 14, align: center, valign: middle}
