extends: voyage/pieces/tile.yaml

let:
  tone: "{{ card.seat.color }}"
  early: "{{ (decks.equipment.cards + decks.characters.cards) | selectattr('when', 'eq', 'before-roll') | list | length }}"
  tools: "{{ decks.equipment.cards | selectattr('effect', 'eq', 'tool') | sort(attribute='amount') }}"
  with_help: "{{ decks.equipment | selectattr('effect', 'eq', 'help') | list | length }}"
  steps:
    - "**Roll** the destination’s dice. First, a lone captain may get off{{ '; then come cards marked *' ~ terms.moment['before-roll'] | lower ~ '*' if early else '' }}."
    - "**Decide,** clockwise: each passenger stays, or leaves and draws a treasure."
    - "**Declare** success or failure. Special cards are played before and after.{{ ' On failure, offer Help: hide it under this aid.' if with_help else '' }}"
    - "**Pay** for each hazard and fly on, or **crash** and win nothing."
    - "**Pass command** clockwise."

slots:
  picture:
    - {type: rect, fill: paper}
    - {type: rect, box: [-1, -1, 100% + 2, 10.4], fill: "{{ tone if lit else 'white' }}", stroke: gilt, stroke_width: 0.5}
    - {type: icon, for: "x in ['2.4', '100% - 9']", box: ["{{ x }}", 1.4, 6.6, 6.6], name: "{{ card.seat.icon }}", color: "{{ 'white' if lit else tone }}"}
    - {type: text, style: title, box: [11, 0, 100% - 22, 9.4], text: "A Leg of the Voyage", size: 13, color: "{{ 'white' if lit else tone }}"}
    - type: column
      box: [2.4, 11.6, 55, 100% - 23.4]
      justify: between
      elements:
        - type: text
          for: step in steps
          height: auto
          style: prose
          size: 8.3
          leading: 9.4
          text: "**{{ loop.index }}.** {{ step }}"
    - {type: line, from: [59, 11.6], to: [59, 100% - 11.8], stroke: "{{ tone }}", stroke_width: 0.4}
    - {type: text, style: capitals, box: [60, 11, 35, 3.4], text: Die · hazard · tool, size: 7, letter_spacing: 0.5, color: "{{ tone | darken(0.2) }}"}
    - type: column
      box: [60.4, 15.4, 34.8, 100% - 27.2]
      gap: 0.9
      elements:
        - type: group
          for: band in rules.event_die.bands
          let: {hazard: "{{ terms.hazard.get(band.result) }}"}
          elements:
            - {type: text, style: capitals, box: [-0.8, 0, 5.6, 100%], text: "{{ band.from }}{{ '+' if band.to is undefined else '–' ~ band.to if band.to != band.from else '' }}", size: 8, letter_spacing: 0, color: midnight}
            - {type: die, box: [5.2, 50% - 3.5, 7, 7], result: "{{ band.result }}"}
            - {type: text, style: prose, inset: [0, 1, 0, 13.2], valign: middle, wrap: false, size: 8, min_size: 6, leading: 8.8, text: "**{{ band.label }}**<br>{{ tools | selectattr('hazard', 'eq', hazard) | first if hazard else 'Free' }}"}
    - {type: rect, box: [-1, 100% - 10, 100% + 2, 11], fill: "{{ tone | lighten(0.85) if lit else 'none' }}", stroke: "{{ tone }}", stroke_width: 0.4}
    - type: text
      style: [prose, middle]
      box: [2, 100% - 9.6, 100% - 4, 9]
      size: 8
      min_size: 6
      leading: 9.4
      balance: true
      text: >-
        When all are ashore, **{{ rules.victory_points }} or more** in anyone’s treasure ends the
        game{{ '; then each unused Help costs ' ~ rules.help_penalty if with_help else '' }}. Otherwise
        everyone draws **{{ rules.voyage_draw }} card{{ '' if rules.voyage_draw == 1 else 's' }}** and boards again.
