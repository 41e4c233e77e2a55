extends: voyage/pieces/tile.yaml

let:
  city: "{{ card.city }}"
  is_first: "{{ city == terms.city | first }}"

slots:
  picture:
    - {type: heavens, sky: "{{ city.sky }}", x: 0.7, y: 0.42, sun: 36}
    - {type: cloudbank, sky: "{{ city.sky }}", box: [28, 100% - 16, 100% - 28, 16]}
    - {type: skyline, city: "{{ city }}", pen: "{{ city.color }}", box: [70% - 27.5, 2.4, 55, 55]}
    - {type: polygon, points: [[-1, -1], [34, -1], [37.5, 50%], [34, 100% + 1], [-1, 100% + 1]], fill: night, stroke: gilt, stroke_width: 0.6}
    - type: group
      box: [1.5, 0, 32, 100%]
      elements:
        - {type: text, style: title, box: [1, 3, 100% - 2, 7], text: "{{ city }}", size: 16}
        - {type: text, style: [prose, middle], box: [0, 10, 100%, 3.4], text: "{{ city.motto }}", size: 7, min_size: 6, italic: true, wrap: false, color: pale}
        - {type: sunburst, box: [50% - 10.5, 15, 21, 21], number: "{{ city.number }}", size: 28}
        - {type: text, style: capitals, box: [0, 36.6, 100%, 3.4], text: Minimum prize}
        - {type: flourish, box: [3, 41.2, 100% - 6, 2]}
        - type: row
          if: not is_first
          box: [0, 45, 100%, 6.8]
          gap: 1
          justify: center
          elements:
            - {type: icon, for: n in range(city.dice), width: "{{ [6.8, 31 / city.dice - 1] | min }}", name: perspective-dice-six-faces-random, color: gilt}
        - {type: icon, if: is_first, box: [0, 45, 100%, 6.8], name: windsock, color: gilt}
        - {type: text, style: capitals, box: [0, 53, 100%, 3.4], text: "{{ 'Start here' if is_first else city.dice ~ (' die' if city.dice == 1 else ' dice') ~ ' to reach' }}", size: 7.5, letter_spacing: 0.6}
