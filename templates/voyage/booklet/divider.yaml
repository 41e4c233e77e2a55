include: voyage/parts.yaml
low_ink: own
elements:
  - {type: flourish, box: [25%, 0, 50%, 100%], pen: "#c8923c"}
