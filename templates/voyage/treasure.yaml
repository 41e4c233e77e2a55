extends: voyage/card.yaml

let:
  sky: "{{ card.city.sky }}"
  tone: "{{ card.city.color }}"
  foot: "{{ rules_height if card.text else 6 }}"

slots:
  picture:
    - type: group
      let: {sun: "{{ 31 if card.text else 42 }}", r: "{{ sun * 0.37 }}", x: "{{ 0.56 if card.text else 0.5 }}", cx: "{{ parent.width * x }}", cy: "{{ parent.height * 0.52 }}"}
      elements:
        - {type: heavens, sky: "{{ sky }}", x: "{{ x }}", y: 0.52, sun: "{{ sun }}"}
        - {type: polygon, for: "turn in [0, 22.5]", sides: 8, rotate: "{{ turn }}", box: ["{{ cx - sun * 0.56 }}", "{{ cy - sun * 0.56 }}", "{{ sun * 1.12 }}", "{{ sun * 1.12 }}"], stroke: "{{ 'cream' if lit else sky[1] }}", stroke_width: 0.5}
        - {type: cloudbank, sky: "{{ sky }}", box: [0, 100% - 14, 100%, 14]}
        - {type: subject, icon: "{{ card.icon }}", tone: "{{ tone }}", box: ["{{ cx - r }}", "{{ cy - r }}", "{{ 2 * r }}", "{{ 2 * r }}"]}
  badges:
    - {type: sunburst, box: [0.6, 0.6, 17, 17], number: "{{ card.value }}", size: 23}
    - {type: measure, box: [50% - 13, 100% - 6.8, 26, 5.2], says: "{{ card.value }} point{{ '' if card.value == 1 else 's' }}"}
  foot:
    - {type: rules, if: card.text}
    - {type: flourish, if: not card.text, box: [12, -0.6, 100% - 24, 2]}
    - {type: text, if: not card.text, style: capitals, box: [0, 1.8, 100%, 3.4], text: "From {{ card.city }}"}
