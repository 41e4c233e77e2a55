# Drawn from a cup in place of a die.

include: airships/pieces/parts.yaml
low_ink: own

let:
  tone: "{{ {'Tens': 'crimson', 'Units': 'navy', 'Die': 'forest'}.get(card.cup, 'bronze') }}"
  mark: "{{ 'paper' if ink == 'full' else tone }}"
  pips: [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

elements:
  - {type: livery, tone: "{{ tone }}"}
  - {type: rect, inset: 1, radius: 1.3, corners: scoop, stroke: gold-line, stroke_width: 0.7}
  - type: group
    if: card.cup != 'Die'
    elements:
      - {type: text, style: label, box: [1, 1.8, 100% - 2, 7.4], text: "{{ card.name }}", size: 20, min_size: 12, color: "{{ mark }}"}
      # The word also tells a 6 from a 9.
      - {type: text, style: capitals, box: [1, 100% - 4.6, 100% - 2, 2.6], text: "{{ card.cup }}", size: 6, letter_spacing: 0.4, color: "{{ mark }}"}
  - type: ellipse
    for: cell in pips[card.face - 1] if card.cup == 'Die' else []
    box: ["{{ parent.width / 2 - 4.1 + cell % 3 * 3 }}", "{{ parent.height / 2 - 4.1 + cell // 3 * 3 }}", 2.2, 2.2]
    fill: "{{ mark }}"
