# The landing field. The small targets say how many end the game.
extends: balloons/card.yaml
components:
  field:
    size: [70, 70]
    let: {pip: "{{ [7.5, 48 / rules.targets_to_end] | min }}"}
    elements:
      - {type: sunshine, box: [4, 4, 19, 19]}
      - {type: cloud, box: [13, 17, 16, 8]}
      - {type: hills, box: [0, 26, 70, 44]}
      - {type: tree, box: [4, 27, 7, 10.5]}
      - {type: tree, box: [58, 29, 7.5, 11]}
      - type: ellipse
        for: step in range(5)
        style: inked
        stroke_width: "{{ pen if loop.first or not full else pen * 0.5 }}"
        box: ["{{ 6 + step * 5.8 }}", "{{ 34 + step * 2.5 }}", "{{ 58 - step * 11.6 }}", "{{ 25 - step * 5 }}"]
        fill: "{{ ['plum', 'white', 'plum', 'white', 'sun'][step] | lighten(pale * 0.9) }}"
      - type: group
        clip: {type: path, d: &flag M35 8q7 -3 14 0t14 0v15q-7 3 -14 0t-14 0Z}
        elements:
          - {type: rect, box: [35, 4, 28, 23], fill: white}
          - type: path
            for: cell in range(12)
            if: (cell + cell // 4) % 2 == 0
            let: {x: "{{ cell % 4 }}", bend: "{{ [-1, -1, 1, 1][cell % 4] * 1.5 }}"}
            d: >-
              M{{ 35 + x * 7 }} {{ 8 + cell // 4 * 5 + bend * (x % 2) }}
              q3.5 {{ 0 if x % 2 else bend }} 7 {{ -bend if x % 2 else bend }}v5
              q-3.5 {{ bend if x % 2 else 0 }} -7 {{ bend if x % 2 else -bend }}Z
            fill: "{{ 'line' | lighten(pale * 0.7) }}"
      - {type: path, style: inked, d: *flag}
      - {type: rope, d: M35 6.5V46.5, weight: 3}
      - {type: ellipse, style: inked, box: [33.2, 3.6, 3.6, 3.6], fill: sun}
      - type: bullseye
        for: n in range(rules.targets_to_end)
        box: ["{{ 35 + (n - rules.targets_to_end / 2 + 0.1) * pip }}", 60.6, "{{ pip * 0.8 }}", "{{ pip * 0.8 }}"]
slots:
  picture:
    - {type: field}
