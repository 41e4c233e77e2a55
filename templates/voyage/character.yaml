extends: voyage/card.yaml

let:
  sky: "{{ card.home.sky }}"
  tone: "{{ card.home.color }}"
  foot: "{{ rules_height + 4 }}"

slots:
  picture:
    - {type: heavens, sky: "{{ sky }}", y: 0.5, sun: 33}
    - {type: cloudbank, sky: "{{ sky }}", box: [0, 100% - 14, 100%, 14]}
    - {type: art, name: "{{ card.id }}", pen: "{{ tone }}", inset: [1, 0, 0, 0], anchor: bottom}
  badges:
    - {type: measure, box: [1.6, 2.2, 17, 5.2], says: Ready}
    - {type: measure, if: card.badge, box: [50% - 14, 100% - 6.8, 28, 5.2], says: "{{ card.badge }}"}
  foot:
    - {type: text, style: capitals, box: [0, -0.8, 100%, 3.4], text: "{{ card.role }} · once a game"}
    - {type: rules, inset: [4, 0, 0, 0]}
