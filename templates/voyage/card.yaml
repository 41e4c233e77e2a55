# A card is a poster, a title and a panel of rules. Its template sets `sky`, `tone` and `foot`.
include: voyage/parts.yaml
low_ink: own
background: night

let:
  when_lines: "{{ 2 if card.when | string | length > 38 else 1 }}"
  rules_height: 23.8  # the same on every card, so that their pictures line up

components:
  clause:
    params: {label: , says: }
    elements:
      - {type: text, style: capitals, box: [0, 0.2, 9, 2.6], text: "{{ label }}", size: 6, letter_spacing: 0.4, align: left, color: "{{ tone | darken(0.15) }}"}
      - {type: text, style: prose, inset: [0.1, 0, 0, 9], text: "{{ says }}", size: 8, leading: 8.6, bold: "{{ lit }}"}

  rules:
    elements:
      - {type: rect, radius: 1.6, corners: bevel, fill: paper, stroke: "{{ 'none' if lit else tone }}", stroke_width: 0.4}
      - type: column
        inset: [1.7, 2.2, 1.2, 2.2]
        elements:
          - {type: clause, height: 3.4, label: Who, says: "{{ card.who }}"}
          - {type: clause, height: "{{ 3.2 * when_lines + 0.4 }}", label: When, says: "{{ card.when }}"}
          - {type: flourish, height: 2.4, pen: "{{ tone }}"}
          - {type: text, style: [prose, middle], text: "{{ card.text }}", balance: true}

  # The size of an effect, from the same figure that the engine reads.
  measure:
    params: {says: }
    elements:
      - {type: polygon, points: [[0, 50%], [2, 0], [100% - 2, 0], [100%, 50%], [100% - 2, 100%], [2, 100%]], fill: night, stroke: gilt, stroke_width: 0.6}
      - {type: text, style: capitals, inset: [0, 2], text: "{{ says }}", size: 7.5, letter_spacing: 0.5}

  # Sorts an expansion's cards from the rest.
  expansion-mark:
    size: [6, 6]
    elements:
      - {type: polygon, sides: 4, fill: "{{ 'gold' if lit else 'white' }}", stroke: midnight, stroke_width: 0.5}
      - {type: text, style: capitals, text: "{{ card.expansion.mark }}", size: 8, letter_spacing: 0, color: midnight}

elements:
  - type: group
    box: [3.2, 3.2, 100% - 6.4, "{{ parent.height - 15.4 - foot }}"]
    elements:
      - type: group
        clip: {type: rect, radius: 2.4, corners: bevel}
        elements:
          - {type: slot, name: picture}
      - {type: keyline, pen: "{{ 'gold' if lit else tone }}"}
      - {type: slot, name: badges}
      - {type: expansion-mark, if: card.expansion.mark, box: [100% - 8, 1.6, 6.4, 6.4]}
  - {type: text, style: title, box: [4.5, "{{ parent.height - 11.8 - foot }}", 100% - 9, 8.2], text: "{{ card.name }}"}
  - {type: slot, name: foot, box: [3.2, "{{ parent.height - 3.2 - foot }}", 100% - 6.4, "{{ foot }}"]}
