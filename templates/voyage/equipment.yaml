# The banner down the left edge is all that shows in a fanned hand.
extends: voyage/card.yaml

let:
  look: "{{ card.hazard or card.suit }}"
  sky: "{{ look.sky }}"
  tone: "{{ look.color }}"
  foot: "{{ rules_height }}"
  upgraded: "{{ card.effect == 'tool' and card.amount > 1 }}"

components:
  banner:
    let: {second: "{{ card.hazard and (upgraded or card.effect != 'tool') }}"}
    elements:
      - {type: polygon, points: [[0, 2.4], [2.4, 0], [100%, 0], [100%, 100% - 3], [50%, 100%], [0, 100% - 3]], fill: "{{ tone if lit else 'white' }}", stroke: "{{ 'gold' if lit else tone }}", stroke_width: 0.9}
      - {type: icon, box: [1.3, 1.8, 8.4, 8.4], name: "{{ card.hazard.icon if card.hazard else card.icon }}", color: "{{ 'white' if lit else tone }}"}
      - {type: icon, if: second, box: [1.8, 10.8, 7.4, 7.4], name: "{{ card.hazard.icon if upgraded else card.expansion.icon }}", color: "{{ 'white' if lit else tone }}"}
      - type: text
        let: {top: "{{ 19.2 if second else 11.8 }}", run: "{{ parent.height - top - 3 }}"}
        style: capitals
        box: ["{{ 5.5 - run / 2 }}", "{{ top + run / 2 - 4 }}", "{{ run }}", 8]
        rotate: 90
        text: "{{ card.expansion if second and not upgraded else card.name }}"
        size: 8.5
        leading: 9
        letter_spacing: 0.6
        wrap: true
        align: left
        color: "{{ 'white' if lit else tone }}"

slots:
  picture:
    - type: group
      let: {sun: "{{ [parent.height - 12, 36] | min }}", cx: "{{ parent.width * 0.595 }}", cy: "{{ parent.height * 0.47 }}", r: "{{ sun * 0.39 }}"}
      elements:
        - {type: heavens, sky: "{{ sky }}", x: 0.595, y: 0.47, sun: "{{ sun }}"}
        - {type: icon, if: lit and card.hazard, for: "at in [[12.2, 5.4, 4.4], [parent.width - 5.8, parent.height - 18, 4.4]]", box: ["{{ at[0] }}", "{{ at[1] }}", "{{ at[2] }}", "{{ at[2] }}"], name: "{{ card.hazard.icon }}", color: "#ffffffa0"}
        - {type: polygon, if: upgraded, sides: 24, star: 0.86, box: ["{{ cx - sun * 0.58 }}", "{{ cy - sun * 0.58 }}", "{{ sun * 1.16 }}", "{{ sun * 1.16 }}"], fill: "{{ 'gold' if lit else 'white' }}", stroke: "{{ 'cream' if lit else tone }}", stroke_width: 0.5}
        - {type: ellipse, if: card.effect == 'help', box: ["{{ cx - sun / 2 }}", "{{ cy - sun / 2 }}", "{{ sun }}", "{{ sun }}"], stroke: "{{ 'white' if lit else 'none' }}", stroke_width: 11}
        - {type: ellipse, if: card.effect == 'help', box: ["{{ cx - sun / 2 }}", "{{ cy - sun / 2 }}", "{{ sun }}", "{{ sun }}"], stroke: "{{ tone if lit else tone | lighten(0.6) }}", stroke_width: "{{ 11 if lit else 4 }}", dash: ["{{ sun * 1.113 }}", "{{ sun * 1.113 }}"]}
        - {type: cloudbank, sky: "{{ sky }}", box: [0, 100% - 14, 100%, 14]}
        - {type: art, if: lit and not card.badge, name: airship, box: [11, 100% - 9.6, 13, 7], rotate: -7}
        - {type: skyline, if: lit and not card.badge, city: "{{ terms.city.values() | list | last }}", box: [100% - 13, 100% - 14, 12, 12]}
        - {type: subject, if: card.effect != 'rowboat', icon: "{{ card.icon }}", tone: "{{ tone }}", box: ["{{ cx - r }}", "{{ cy - r }}", "{{ 2 * r }}", "{{ 2 * r }}"], inset: "{{ 2.4 if card.effect == 'help' else 0 }}"}
        - {type: art, if: card.effect == 'rowboat', name: rowboat, pen: "{{ tone }}", box: ["{{ cx - sun * 0.56 }}", "{{ cy - sun * 0.58 }}", "{{ sun * 1.12 }}", "{{ sun * 1.12 }}"]}
  badges:
    - {type: banner, box: [0, 0, 11, "{{ [parent.height - 3, 43] | min }}"]}
    - type: measure
      if: card.badge
      let: {wide: "{{ 42 if card.hazard and card.amount else 34 if card.hazard else 26 }}"}
      box: ["{{ 34 - wide / 2 }}", 100% - 6.8, "{{ wide }}", 5.2]
      says: "{{ card.badge }}"
  foot:
    - {type: rules}
