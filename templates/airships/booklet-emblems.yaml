# A key to the emblems, as the cards draw them: traits above, tags and regions below.
include: airships/emblems.yaml
low_ink: own

elements:
  - type: column
    gap: 2.5
    elements:
      - type: row
        for: line in [terms.trait.values() | list, terms.tag.values() | list + terms.region.values() | list]
        elements:
          - type: column
            for: term in line
            gap: 0.6
            elements:
              - {type: emblem, term: "{{ term }}"}
              - {type: text, style: label, height: 3.2, text: "{{ term }}", size: 7.5, color: "{{ term.color }}"}
