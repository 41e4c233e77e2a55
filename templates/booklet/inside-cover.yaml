# A title page, used where the booklet has pages to spare.
low_ink: own
elements:
  - type: text
    box: [18, "22%", "100% - 36", "15%"]
    text: "{{ game.title }}"
    font: "{{ theme.fonts.display }}"
    bold: true
    size: 26
    min_size: 10
    balance: true
    color: "{{ theme.colors.accent }}"
    align: center
    valign: bottom
  - {type: rect, box: ["42%", "40%", "16%", 0.25], fill: "{{ theme.colors.rule }}"}
  - type: text
    box: ["20%", "43%", "60%", "40%"]
    text: "{{ game.description or game.subtitle }}"
    font: "{{ theme.fonts.text }}"
    italic: true
    size: 12
    min_size: 7
    leading: 16
    color: "{{ theme.colors.text }}"
    align: center
