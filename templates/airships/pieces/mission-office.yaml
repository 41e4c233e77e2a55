# A strip of desks, each as wide as a card. An open mission lies below its desk.

include: airships/pieces/parts.yaml
low_ink: own

components:
  spaces:
    elements:
      - {type: text, style: capitals, box: [-0.5, 0, 100% + 0.5, 3], text: Mission office, size: 6.5, color: crimson}
      - type: row
        box: [0, 3.5, 100%, 13.9]
        gap: 0.6
        elements:
          - type: group
            for: age in range(rules.spoilage_age)
            elements:
              - {type: polygon, box: [50% - 6.95, 0, 13.9, 13.9], sides: 6, fill: parchment, stroke: brass, stroke_width: 0.6}
              - {type: text, style: label, text: "{{ '1 round' if age else 'New' }}", size: 8, wrap: true}
          - {type: text, style: centred, width: 12, text: "No seal?<br>**Old:** roll<br>each turn", size: 7, leading: 7.5, color: crimson}

  scale:
    let:
      pitch: "{{ (parent.width - 12) / (rules.spoilage_age - 1) }}"
    elements:
      - {type: rect, box: [0, 3.5, 100%, 13.9], radius: 1.5, corners: scoop, fill: parchment, stroke: brass, stroke_width: 0.6}
      - type: group
        for: age in range(rules.spoilage_age)
        box: ["{{ 6 + pitch * age }}", 0, 0, 6]
        elements:
          - type: text
            style: label
            let: {room: "{{ pitch if age else pitch + 1.5 }}"}
            box: ["{{ -room / 2 }}", 0, "{{ room }}", 3.2]
            text: "{{ age or 'New' }}"
            size: 8
          - {type: line, from: [0, 3.5], to: [0, 5.8], stroke: bronze, stroke_width: 0.8}
      - {type: text, style: centred, box: [2, 7.5, 100% - 4, 8], text: "No seal?<br>**Old:** roll each turn", size: 8, leading: 8.5, color: crimson}

  desk:
    params: {number: }
    let:
      # Two seals fit side by side. A longer age is counted on a scale, at which the seal points.
      has_scale: "{{ rules.spoilage_age > 2 }}"
      duty: "{{ 'points at its age in rounds' if has_scale else 'moves in your later turns' if rules.spoilage_age else 'stays for this turn' }}"
    elements:
      - {type: mount, inset: [2.2, 1.8], tone: crimson}
      - {type: desk-number, box: [4.2, 4.6, 16, 16], text: "{{ number }}"}
      - {type: spaces, if: not has_scale, box: [21.5, 3.7, 100% - 26.5, 17.4]}
      - {type: scale, if: has_scale, box: [21.5, 3.7, 100% - 26.5, 17.4]}
      - {type: text, style: flavour, box: [4.5, 21.5, 100% - 9, 3], text: "Lay the card below. Your seal {{ duty }}.", size: 7, min_size: 6}

elements:
  - {type: cloth, tone: crimson}
  - type: row
    inset: [0, 0.5]
    elements:
      - {type: desk, for: number in card.desks, number: "{{ number }}"}
