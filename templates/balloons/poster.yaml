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
        for: colour in (terms.colour.values() | list)[:3] | reverse
        let: {at: "{{ [[43.5, 13, 19, 5], [1.5, 12, 19, -5], [18.3, 0, 27.4, 0]][loop.index0] }}"}
        box: ["{{ at[0] }}", "{{ at[1] }}", "{{ at[2] }}", "{{ at[2] * 1.692 }}"]
        rotate: "{{ at[3] }}"
        colour: "{{ colour }}"
