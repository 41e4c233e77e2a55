# The cities, on a page that the booklet has to spare.
include: voyage/parts.yaml
low_ink: own
background: night

elements:
  - {type: keyline, inset: 7}
  - {type: text, style: title, box: [12, 12, 100% - 24, 12], text: Ports of Call, size: 24}
  - type: grid
    inset: [28, 12, 12, 12]
    columns: "{{ 3 if terms.city | length <= 9 else 4 if terms.city | length <= 16 else 5 }}"
    justify: center
    gap: 4
    elements:
      - {type: card, for: "city in terms.city", name: "{{ decks.treasures.cards | selectattr('city', 'eq', city) | map(attribute='id') | first }}", side: back, shadow: false}
