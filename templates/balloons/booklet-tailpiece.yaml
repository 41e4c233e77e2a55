include: [balloons/parts.yaml]
low_ink: own
elements:
  - type: row
    if: full
    gap: 6
    justify: center
    elements:
      - {type: flyer, for: colour in terms.colour.values(), width: 21, colour: "{{ colour }}", look: 4}
