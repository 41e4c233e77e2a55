# Dark, so that a face-down card is never taken for a face-up one, and with no border to miscut.
include: [balloons/parts.yaml]
low_ink: own
background: "{{ 'night' if ink == 'full' else 'white' }}"
components:
  porthole:
    size: [70, 70]
    elements:
      - type: group
        for: quarter in range(4)
        if: full
        rotate: "{{ quarter * 90 }}"
        elements:
          - type: polygon
            for: x, y, side in [[4.5, 4.5, 8], [17, 4, 4], [4, 17, 4]]
            box: ["{{ x }}", "{{ y }}", "{{ side }}", "{{ side }}"]
            sides: 5
            star: 0.5
            fill: sun
          - {type: ellipse, for: "x in [26, 34.3, 42.6]", box: ["{{ x }}", 4, 1.4, 1.4], fill: sky}
      - {type: ellipse, inset: 8, fill: "{{ 'sun' if full else 'white' }}", stroke: night, stroke_width: "{{ 0.8 }}"}
      - type: group
        inset: 10
        clip: ellipse
        elements:
          - {type: rect, if: full, fill: sky}
          - {type: cloud, box: [-2, 36, 32, 16]}
          - {type: cloud, box: [22, 37, 30, 15], flip: x}
          - {type: rope, d: M13 33L25 45L37 33M25 26V45, weight: 0.8}
          - {type: ring, box: [23.4, 43, 3.2, 3.2]}
          - type: envelope
            for: colour in (terms.colour.values() | list)[:3] | reverse
            let: {at: "{{ [[2.5, 14, -14], [27.5, 14, 14], [13.5, 3, 0]][loop.index0] }}", wide: "{{ 23 if loop.index == 3 else 20 }}"}
            box: ["{{ at[0] }}", "{{ at[1] }}", "{{ wide }}", "{{ wide * 1.077 }}"]
            rotate: "{{ at[2] }}"
            colour: "{{ colour }}"
            emblem: false
elements:
  - {type: porthole}
