include: [balloons/parts.yaml, balloons/poster.yaml]
low_ink: own
elements:
  - type: group
    inset: 7
    clip: {type: rect, radius: 7}
    elements:
      - {type: rect, if: full, fill: sky}
      - {type: hills, box: [0, 76%, 100%, 24%]}
      - {type: tree, for: "x, y in [[4, 74], [13, 77], [86, 75]]", box: ["{{ x }}%", "{{ y }}%", 10, 15]}
      - {type: logo, box: [5%, 4%, 90%, 17%]}
      - {type: text, style: lettering, box: [5%, 20%, 90%, 6%], text: "{{ game.subtitle }}", size: 15}
      - {type: fleet, box: [1%, 28%, 98%, 49%]}
      - {type: text, style: lettering, box: [10%, 86%, 80%, 7%], text: How to play, size: 26}
      - {type: text, style: lettering, box: [10%, 93%, 80%, 4%], text: "For {{ game.players.min }} to {{ game.players.max }} players{{ ' · ' ~ game.minutes ~ ' minutes' if game.minutes }}{{ ' · ages ' ~ game.age ~ '+' if game.age }}", size: 13}
  - {type: rect, inset: 7, radius: 7, stroke: night, stroke_width: "{{ pen * 1.4 }}"}
