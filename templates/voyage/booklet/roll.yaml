# The dice of an example. `faces` is the engine's own account of them, as in "clouds, birds",
# and blank where the rules were not run.
include: voyage/parts.yaml
low_ink: own

elements:
  - type: grid
    box: [2, 4.5, 21, 21]
    columns: 2
    gap: 1
    justify: center
    elements:
      - {type: die, for: "face in faces.split(', ')", if: face, result: "{{ face }}"}
