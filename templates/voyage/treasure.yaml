extends: voyage/card.yaml

let:
  sky: "{{ card.city.sky }}"
  tone: "{{ card.city.color }}"
  x: "{{ 0.57 if card.text else 0.5 }}"
  foot: "{{ rules_height if card.text else 6 }}"

slots:
  picture:
    - type: group
      let: {sun: "{{ 29 if card.text else 41 }}", y: "{{ 0.45 if card.text else 0.53 }}", cx: "{{ parent.width * x }}", cy: "{{ parent.height * y }}"}
      elements:
        - {type: heavens, sky: "{{ sky }}", x: "{{ x }}", y: "{{ y }}", sun: "{{ sun }}"}
        - {type: polygon, for: "turn in [0, 22.5]", sides: 8, rotate: "{{ turn }}", box: ["{{ cx - sun * 0.58 }}", "{{ cy - sun * 0.58 }}", "{{ sun * 1.16 }}", "{{ sun * 1.16 }}"], stroke: "{{ 'cream' if lit else sky[1] }}", stroke_width: 0.5}
        - {type: cloudbank, sky: "{{ sky }}", box: [0, 100% - 14, 100%, 14]}
        - type: group
          box: ["{{ cx - sun / 2 }}", "{{ cy - sun / 2 }}", "{{ sun }}", "{{ sun }}"]
          elements:
            - {type: ellipse, if: lit, fill: {radial: ["{{ tone | mix('midnight', 0.25) }}", midnight], radius: "{{ sun * 0.55 }}"}, stroke: gold, stroke_width: 1.6}
            - {type: ellipse, if: lit, inset: 1.4, stroke: gold, stroke_width: 0.3}
            - {type: icon, if: lit, inset: "{{ sun * 0.17 }}", name: "{{ card.icon }}", color: {gradient: [[0.1, cream], [0.42, gold], [0.6, "#dd9a3c"], [0.9, gold]], angle: 60}}
            - {type: subject, if: not lit, inset: "{{ sun * 0.15 }}", icon: "{{ card.icon }}", tone: "{{ tone }}"}
  badges:
    - {type: sunburst, box: [0.6, 0.6, 17, 17], number: "{{ card.value }}", size: 23}
    - {type: measure, box: ["{{ parent.width * x - 13 }}", 100% - 6.8, 26, 5.2], says: "{{ card.value }} point{{ '' if card.value == 1 else 's' }}"}
  foot:
    - {type: rules, if: card.text}
    - {type: flourish, if: not card.text, box: [12, -0.6, 100% - 24, 2]}
    - {type: text, if: not card.text, style: capitals, box: [0, 1.8, 100%, 3.4], text: "From {{ card.city }}"}
