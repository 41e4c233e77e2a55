# Treasures of up to five cities, spread along the route from its first to its last.
include: voyage/parts.yaml
low_ink: own

let:
  cities: "{{ terms.city | list }}"
  shown: "{{ [cities | length, 5] | min }}"

elements:
  - type: row
    gap: 2
    elements:
      - type: card
        for: n in range(shown)
        let: {city: "{{ cities[n * (cities | length - 1) // ([shown - 1, 1] | max)] }}"}
        name: "{{ decks.treasures.cards | selectattr('city', 'eq', city) | map(attribute='id') | first }}"
        side: back
