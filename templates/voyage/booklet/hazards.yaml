# Each face of the event die, above the tool that beats it.
include: voyage/parts.yaml
low_ink: own

elements:
  - type: row
    elements:
      - type: column
        for: band in rules.event_die.bands
        let: {hazard: "{{ terms.hazard.get(band.result) }}"}
        gap: 1
        elements:
          - {type: die, height: 10, width: 10, result: "{{ band.result }}"}
          - {type: text, style: capitals, height: 3.4, text: "{{ band.label }}", size: 7.5, color: midnight}
          - {type: card, if: hazard, name: "{{ decks.equipment.cards | selectattr('effect', 'eq', 'tool') | selectattr('hazard', 'eq', hazard) | sort(attribute='amount') | map(attribute='id') | first }}"}
          - {type: text, if: not hazard, style: [prose, middle], text: Nothing<br>to pay, italic: true, size: 10, leading: 12}
