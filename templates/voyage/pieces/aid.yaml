extends: voyage/pieces/tile.yaml

let:
  tone: "{{ card.seat.color }}"
  early: "{{ decks.equipment | selectattr('when', 'eq', 'Before the roll') | list | length }}"
  with_help: "{{ decks.equipment | selectattr('effect', 'eq', 'help') | list | length }}"
  steps:
    - "**Roll** the destination’s dice. First, a lone captain may get off{{ '; then anyone may play cards marked *before the roll*' if early else '' }}."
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
      box: [2, 11.2, 53, 39.4]
      justify: between
      elements:
        - type: text
          for: step in steps
          height: auto
          style: prose
          size: 7.5
          leading: 8.4
          text: "**{{ loop.index }}.** {{ step }}"
    - {type: line, from: [56.6, 11.2], to: [56.6, 50.6], stroke: "{{ tone }}", stroke_width: 0.4}
    - {type: text, style: capitals, box: [57.6, 10.6, 32, 3], text: Die · hazard · tool, size: 6, letter_spacing: 0.5, color: "{{ tone | darken(0.2) }}"}
    - type: column
      box: [58, 14.2, 32, 36.6]
      gap: 0.9
      elements:
        - type: group
          for: band in rules.event_die.bands
          let: {hazard: "{{ terms.hazard.get(band.result) }}"}
          elements:
            - {type: text, style: capitals, box: [-0.8, 0, 5.6, 100%], text: "{{ band.from }}{{ '–' ~ band.to if band.to != band.from else '' }}", size: 7, letter_spacing: 0, color: midnight}
            - {type: die, box: [5.2, 0, 6.2, 100%], result: "{{ band.result }}"}
            - {type: text, style: prose, inset: [0, 0, 0, 12.2], valign: middle, wrap: false, size: 7, min_size: 6, leading: 7.6, text: "**{{ band.label }}**<br>{{ hazard.tool if hazard else 'Free' }}"}
    - {type: rect, box: [-1, 100% - 7.6, 100% + 2, 9], fill: "{{ tone | lighten(0.85) if lit else 'none' }}", stroke: "{{ tone }}", stroke_width: 0.4}
    - type: text
      style: [prose, middle]
      box: [2, 100% - 7.4, 100% - 4, 7]
      size: 7
      min_size: 6
      leading: 8
      text: >-
        When all are ashore, **{{ rules.victory_points }} or more** in anyone’s treasure ends the
        game{{ '; then each unused Help<br>costs ' ~ rules.help_penalty ~ '. ' if with_help else '.<br>' }}Otherwise
        everyone draws **{{ rules.voyage_draw }} card{{ '' if rules.voyage_draw == 1 else 's' }}** and boards again.
