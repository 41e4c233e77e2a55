# The picture on the box and on the booklet's cover.
include: [balloons/parts.yaml]
components:
  logo:
    size: [60, 16]
    elements:
      - {type: text, style: lettering, text: "{{ game.title }}", size: 38, color: "{{ 'sun' if full else 'white' }}", outline: night, outline_width: "{{ 2.6 if full else 0.7 }}", wrap: false}
  fleet:
    size: [64, 48]
    elements:
      - {type: cloud, box: [0, 2, 15, 7.5]}
      - {type: sunshine, box: [50, 0, 12, 12]}
      - {type: cloud, box: [43, 6, 13, 6.5], flip: x}
      - type: flyer
        for: colour in terms.colour.values() | list | reverse
        let:
          # The first is large and in the middle; the others share the room on either side of it.
          nth: "{{ loop.revindex - 1 }}"
          pairs: "{{ [loop.length // 2, 1] | max }}"
          wide: "{{ 19 / pairs ** 0.6 if nth else 27.4 }}"
          out: "{{ (nth - 1) // 2 / [pairs - 1, 1] | max }}"
          left: "{{ (1.5 + (19 - wide) * (1 - out) if nth % 2 else 43.5 + (19 - wide) * out) if nth else 18.3 }}"
          top: "{{ (12.5 if pairs == 1 else 26 - 22 * out) if nth else 0 }}"
        box: ["{{ left }}", "{{ top }}", "{{ wide }}", "{{ wide * 1.692 }}"]
        rotate: "{{ (-5 if nth % 2 else 5) if nth else 0 }}"
        colour: "{{ colour }}"
