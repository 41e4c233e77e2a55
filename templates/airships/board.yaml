# The board: the map of world.yaml in an ornamental border, with the score track along its foot.
# Every number on it comes from rules.yaml.

include: [airships/board-parts.yaml, airships/score-track.yaml]
low_ink: own
background: margin

elements:
  - {type: chart}

components:
  chart:
    size: [594, 420]  # drawn for A2, and scaled to any other size
    elements:
      - {type: rect, inset: 4.6, stroke: pen, stroke_width: 0.5}

      - type: map
        box: [14.3, 14.3, 100% - 28.6, "{{ parent.height - 28.6 - track }}"]
        color: pen
        paper: paper
        spot_size: 26
        label_size: 12.5
        wash: "{{ 0 if ink == 'low' else 1 }}"
        hide: [frontiers]
        elements:
          - {type: cartouche, zone: cartouche, box: [5, 100% - 116, 95, 58.16]}

          - type: group
            zone: rounds
            box: [5, 100% - 55, "{{ [95, 32.5 * rules.mission_interval + 8] | max }}", 51]
            elements:
              - {type: panel}
              - {type: text, style: caps, box: [5, 3.6, 100% - 10, 5], text: Who draws a mission, size: 11.5, color: crimson}
              - type: row
                box: [4, 10, 100% - 8, 38]
                elements:
                  - {type: round-space, for: turn in range(rules.mission_interval), turn: "{{ turn }}"}
              - if: rules.mission_interval == 2
                type: group
                box: [50% - 5, 21, 10, 10]
                elements:
                  - {type: icon, name: cycle, inset: 1.5, color: brass}

          - type: group
            zone: tables
            box: [100% - 187, 100% - 51, 182, 47]
            elements:
              - {type: panel}
              - {type: line, for: "x in [63, 131]", box: ["{{ x }}", 4, 0, 100% - 8], stroke: pen, stroke_width: 0.5}
              - type: column
                box: [6, 4, 54, 100% - 7.5]
                elements:
                  - {type: heading, height: 10, title: Travel, note: "Roll {{ rules.travel.die | dice('a') }} and add your {{ terms.trait.get(rules.travel_trait, rules.travel_trait) }}"}
                  - type: outcome
                    for: band in rules.travel.bands
                    band: "{{ band }}"
                    die: "{{ rules.travel.die }}"
                    effect: >-
                      {{ 'Stay where you are' if not band.moves else 'You may fly 1 route' if band.moves == 1
                         else 'You may fly up to ' ~ band.moves ~ ' routes' }}
              - type: column
                box: [66, 4, 62, 100% - 7.5]
                elements:
                  - {type: heading, height: 10, title: Adventure, note: "Roll {{ rules.adventure.die | dice('a') }} and add the mission’s bonuses"}
                  - type: outcome
                    for: band in rules.adventure.bands
                    let:
                      count: "{{ band.cards | abs }}"
                      cards: "{{ 'gain' if band.cards > 0 else 'lose' }} {{ count }} {{ 'card' if count == 1 else 'cards' }}"
                    band: "{{ band }}"
                    die: "{{ rules.adventure.die }}"
                    effect: "{{ band.points | signed }} victory {{ 'point' if band.points | abs == 1 else 'points' }}{{ ', ' ~ cards if count else '' }}"
              - type: column
                box: [134, 4, 42, 100% - 7.5]
                elements:
                  - {type: heading, height: 10, title: Spoilage, note: "Roll {{ rules.spoilage.die | dice('a') }} for each old mission"}
                  - {type: outcome, for: band in rules.spoilage.bands, band: "{{ band }}", die: "{{ rules.spoilage.die }}"}
                  - type: group
                    elements:
                      - {type: line, to: [100%, 0], stroke: brass, stroke_width: 0.5}
                      - type: text
                        style: aside
                        inset: [0.6, 0]
                        leading: 9.5
                        text: "A mission is old after more than {{ rules.spoilage_age }} full {{ 'round' if rules.spoilage_age == 1 else 'rounds' }}."

          - {type: pin, zone: compass rose, at: [99, -44], size: 58, elements: [{type: compass}]}
          - type: pin
            zone: red airship
            at: [169, 21]
            size: [44, 25.7]
            elements: [{type: image, src: victorian/art/airship.svg}]
          - type: pin
            zone: blue airship
            at: [-21, -59]
            size: [44, 25]
            elements: [{type: image, src: victorian/art/airship-blue.svg}]
          - type: pin
            zone: sailing ship
            at: [37, -51]
            size: [30, 26]
            elements: [{type: image, src: victorian/art/sailing-ship.svg, color: pen}]
          - type: pin
            zone: balloon
            at: [174, 79.3]
            size: [15.4, 28]
            elements: [{type: image, src: victorian/art/balloon.svg}]
          - type: pin
            zone: steamer
            at: [-158, 42.5]
            size: [26, 19]
            elements: [{type: image, src: victorian/art/steamer.svg, color: pen}]

      - type: grid
        box: [14, "{{ parent.height - 14 - track }}", 100% - 28, "{{ track }}"]
        columns: "{{ columns }}"
        elements:
          - {type: score-cell, for: "points in range(lowest, lowest + cells)", points: "{{ points }}"}

      - {type: border-side, box: [14, 6, 100% - 28, 8], tiles: 38}
      - {type: border-side, box: [14, 100% - 14, 100% - 28, 8], tiles: 38, flip: y}
      - type: border-side
        for: x, turn in [[10, -90], [parent.width - 10, 90]]
        box: ["{{ x - (parent.height - 28) / 2 }}", 50% - 4, "{{ parent.height - 28 }}", 8]
        rotate: "{{ turn }}"
        tiles: 27
      - type: border-corner
        for: x, y in [[3.5, 3.5], [parent.width - 14.5, 3.5], [3.5, parent.height - 14.5], [parent.width - 14.5, parent.height - 14.5]]
        box: ["{{ x }}", "{{ y }}", 11, 11]

      - type: group
        box: [50% - 29.8, 100% - 13.2, 59.6, 6.4]
        elements:
          - {type: plate}
          - {type: text, style: caps, text: Victory points, size: 11, letter_spacing: 2, color: crimson}
      - type: group
        box: [43.8, 100% - 13, 119.2, 6]
        elements:
          - {type: plate}
          - {type: text, style: aside, size: 7, inset: [0, 3], text: "Coasts and rivers from Natural Earth. A fan edition of *Airships*, from Warpspawn Games."}
      - type: group
        box: [100% - 163, 100% - 13, 119.2, 6]
        elements:
          - {type: plate}
          - {type: text, style: aside, size: 7, inset: [0, 3], text: "Emblems by Delapouite, Lorc and other artists of game-icons.net (CC BY 3.0), tinted and shaded."}
