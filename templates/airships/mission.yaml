extends: airships/card.yaml
colors: {tone: "#741c1f"}

let:
  kind: Mission
  # The regions that hold this location: bonuses to them count here too.
  region_ids: >-
    {% for id, region in terms.region.items() if rules.regional_bonuses and card.location in region.locations %}{{ id }}|{% endfor %}
  regions: "{{ terms.region.values() | select('in', region_ids.split('|')) | list }}"
  subjects: "{{ card.traits | list + card.tags | list + regions }}"
  roomy: "{{ subjects | length < 3 and subjects | map(attribute='label') | join | length < 21 }}"
  # Dusk is too red for the red airship.
  ship: "{{ 'airship-line' if ink == 'low' else 'airship-blue' if card.sky == 'dusk' else 'airship' }}"

components:
  adventure-table:
    elements:
      - {type: rect, radius: 1.2, corners: scoop, fill: parchment, stroke: brass, stroke_width: 0.45}
      - type: row
        inset: [0.5, 0.6]
        elements:
          - type: group
            for: band in rules.adventure.bands
            let:
              count: "{{ band.cards | abs }}"
              cards: "{{ 'gain' if band.cards > 0 else 'lose' }} {{ 'a card' if count == 1 else count ~ ' cards' }}"
            grow: "{{ 1.85 if count else 1 }}"
            elements:
              - {type: line, if: not loop.first, from: [0, 0.4], to: [0, 100% - 0.4], stroke: brass, stroke_width: 0.45}
              - {type: band-range, box: [0, 0.1, 100%, 3.3], band: "{{ band }}", die: "{{ rules.adventure.die }}", size: 8.5}
              - type: text
                style: centred
                box: [0.3, 3.2, 100% - 0.6, 100% - 3.2]
                text: "**{{ band.points | signed }} VP**{{ ', ' ~ cards if count else '' }}"
                size: 6.8
                min_size: 6

slots:
  body:
    - type: text
      style: display
      box: [7, 5.4, 100% - 14, 7.9]
      text: "{{ card.name }}"
      size: 15
      min_size: 8
      leading: 14.5
      wrap: true
      balance: true
      color: tone

    - type: group
      box: [5.6, 13.9, 100% - 11.2, 33]
      elements:
        - {type: rect, style: hairline, radius: 2, corners: scoop, fill: gilt, stroke_width: 0.55}
        - {type: rect, style: beads, inset: 0.65, radius: 2.1, corners: scoop}
        - type: group
          inset: 1.3
          clip: {type: rect, radius: 2.2, corners: scoop}
          elements:
            - {type: scenery, place: "{{ card.scene }}", sky: "{{ card.sky }}"}
            - type: image
              box: [100% - 19, 1, 17.5, 10.3]
              src: victorian/art/{{ ship }}.svg
              flip: "{{ 'x' if ship == 'airship-blue' else '' }}"
              color: tone
            - {type: engraving, box: [4.2, 1.6, 25.8, 25.8], name: "{{ card.icon }}", tint: "{{ card.tint }}"}
        - {type: rect, style: hairline, inset: 1.3, radius: 2.2, corners: scoop}

    - type: group
      box: [5.2, 42.6, 100% - 10.4, 7.6]
      elements:
        - {type: rect, style: hairline, inset: [0, 8, 0, 4], fill: "{{ 'tone' if ink == 'full' else 'white' }}"}
        - {type: rect, inset: [0.6, 8, 0.6, 4], stroke: gold-line, stroke_width: 0.4}
        - {type: landmark, box: [0, -1, 9.6, 9.6], location: "{{ card.location }}"}
        - type: text
          style: heading
          box: [10.3, 0.75, 100% - 29.2, 6]
          text: "{{ card.location }}"
          size: 11.5
          min_size: 6
          leading: 11
          wrap: true
          color: "{{ 'paper' if ink == 'full' else 'tone' }}"
    - type: group
      box: [100% - 23.6, 32.6, 18.6, 18.6]
      elements:
        - {type: bezel}
        - type: locator
          inset: 1.4
          location: "{{ card.location }}"
          sea: "{{ '#b3d3d2' if ink == 'full' else 'white' }}"
          land: "{{ '#f3e3b5' if ink == 'full' else '#f7f1de' }}"
        - {type: ellipse, style: hairline, inset: 1.4}

    - {type: text, style: flavour, box: [9.5, 51.9, 100% - 19, 6.6], text: "{{ card.flavour }}", size: 8, leading: 8.6}

    - type: row
      box: [6.5, 59.9, 100% - 13, 2.8]
      gap: 1.2
      elements:
        - {type: line, height: 0, stroke: brass, stroke_width: 0.5}
        - {type: text, style: capitals, width: auto, text: "Roll {{ rules.adventure.die | dice }} and add", size: 6, letter_spacing: 0.7, color: bronze}
        - {type: line, height: 0, stroke: brass, stroke_width: 0.5}

    # Names go beside their emblems where there is room, and otherwise below them.
    - type: row
      box: [5.4, 63.4, 100% - 10.8, 9.5]
      justify: evenly
      elements:
        - type: row
          if: roomy
          for: term in subjects
          width: auto
          gap: 1
          elements:
            - {type: emblem, width: 8, height: 8, term: "{{ term }}"}
            - {type: text, style: heading, width: auto, text: "{{ term }}", size: "{{ 13 if subjects | length == 1 else 8.5 if subjects | map(attribute='label') | join | length > 17 else 9.5 }}", min_size: 6, color: "{{ term.color }}"}
        - type: column
          if: not roomy
          for: term in subjects
          width: auto
          elements:
            - {type: emblem, width: 6.7, height: 6.7, term: "{{ term }}"}
            - {type: text, style: label, height: 2.8, text: "{{ term }}", size: 7.5, color: "{{ term.color }}"}

    - {type: adventure-table, box: [5.8, 73.6, 100% - 11.6, 7.4]}
