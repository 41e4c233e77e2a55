include: [balloons/parts.yaml]
low_ink: own
let: {count: "{{ terms.colour | length }}"}
elements:
  - type: row
    if: full
    gap: "{{ 24 / (count + 1) }}"
    justify: center
    elements:
      - {type: flyer, for: colour in terms.colour.values(), width: "{{ [21, 96 / count] | min }}", colour: "{{ colour }}", look: 4}
