# A frame around the quick reference, or around the title if there is none.
low_ink: own
elements:
  - {type: rect, inset: 8, radius: 1.5, stroke: "{{ theme.colors.accent }}", stroke_width: "{{ 2.4 if ink == 'full' else 0.6 }}"}
  - {type: rect, inset: 9.6, stroke: "{{ theme.colors.rule }}", stroke_width: 0.4}
  - type: text
    if: page.is_empty
    box: [18, "40%", "100% - 36", "16%"]
    text: "{{ game.title }}"
    font: "{{ theme.fonts.display }}"
    size: 20
    min_size: 9
    balance: true
    color: "{{ theme.colors.accent }}"
    align: center
    valign: middle
