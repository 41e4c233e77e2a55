# A strip of desks, each as wide as a card. An open mission lies below its desk.

include: airships/pieces/parts.yaml
low_ink: own

components:
  desk:
    params: {initial: }
    elements:
      - {type: mount, inset: [2.2, 1.8], tone: crimson}
      - {type: letter, box: [4.2, 4.6, 16, 16], text: "{{ initial }}"}
      - {type: text, style: capitals, box: [21, 3.7, 100% - 26, 3], text: Mission office, size: 6.5, color: crimson}
      - type: row
        box: [21.5, 7.2, 100% - 26.5, 13.9]
        gap: 0.6
        elements:
          - type: group
            for: age in range(rules.spoilage_age)
            elements:
              - {type: polygon, box: [50% - 6.95, 0, 13.9, 13.9], if: rules.spoilage_age < 3, sides: 6, fill: parchment, stroke: brass, stroke_width: 0.6}
              - {type: rect, if: rules.spoilage_age >= 3, fill: parchment, stroke: brass, stroke_width: 0.6}
              - type: text
                style: label
                text: "{{ age if rules.spoilage_age > 3 else 'New' if not age else '1 round' if age == 1 else age ~ ' rounds' }}"
                size: 8
                wrap: true
          - {type: text, style: centred, width: 12, text: "No seal?<br>**Old:** roll<br>each turn", size: 7, leading: 7.5, color: crimson}
      - type: text
        style: flavour
        box: [4.5, 21.5, 100% - 9, 3]
        text: "Lay the card below. Your seal {{ 'moves in your later turns' if rules.spoilage_age else 'stays for this turn' }}."
        size: 7
        min_size: 6

elements:
  - {type: cloth, tone: crimson}
  - type: row
    inset: [0, 0.5]
    elements:
      - {type: desk, for: initial in card.desks, initial: "{{ initial }}"}
