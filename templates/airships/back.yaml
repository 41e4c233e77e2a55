# The back of all three decks: a gilt binding, in the deck's colour and with its own medallion.

include: victorian/scenery.yaml
low_ink: own

let:
  tone: "{{ {'missions': 'crimson', 'crew': 'navy'}.get(deck.name, 'forest') }}"
  lettering: "{{ 'gold-line' if ink == 'full' else tone }}"

elements:
  - {type: cloth, tone: "{{ tone }}"}
  - type: group
    if: ink == 'full'
    inset: 4.5
    clip: {type: rect, radius: 3, corners: scoop}
    elements:
      - {type: rect, fill: {radial: ["{{ tone | lighten(0.2) }}", "{{ tone | darken(0.3) }}"], radius: 46}}
      - {type: rays, box: [50% - 50, 50% - 50, 100, 100], color: "#00000024", count: 40}
  - {type: rect, inset: 4.5, radius: 3, corners: scoop, stroke: "{{ lettering }}", stroke_width: 1.1}
  - {type: rect, style: beads, if: ink == 'full', inset: 5.5, radius: 3.1, corners: scoop, stroke: gold-line, stroke_width: 0.9}
  - {type: rect, inset: 6.3, radius: 3.2, corners: scoop, stroke: gold-line, stroke_width: 0.35}
  - {type: corners, inset: 8, side: 11.5, color: gold-line}

  - {type: image, box: [50% - 5, 8.2, 10, 6], src: victorian/art/fleuron.svg, color: gold-line}
  - {type: text, style: centred, box: [12, 15, 100% - 24, 8], text: "{{ game.title }}", font: Rye, case: upper, size: 19, min_size: 7, wrap: false, color: "{{ lettering }}"}

  - type: group
    box: [50% - 22, 50% - 20.5, 44, 44]
    elements:
      - type: group
        if: deck.name == 'missions'
        elements:
          - {type: polygon, inset: -1, sides: 32, star: 0.88, fill: "{{ '#c39a3e' if ink == 'full' else 'white' }}", style: hairline}
      - type: group
        if: deck.name == 'crew'
        elements:
          - type: group
            for: n in range(6)
            rotate: "{{ 15 + n * 30 }}"
            elements:
              - {type: rect, style: hairline, box: [50% - 1.1, -1.4, 2.2, 100% + 2.8], radius: 1.1, fill: gilt}
          - {type: ellipse, style: hairline, inset: 1.7, fill: "{{ '#b9853f' if ink == 'full' else 'white' }}"}
      - {type: cogwheel, if: "deck.name not in ('missions', 'crew')", inset: -0.5, teeth: 24, depth: 0.11, fill: "{{ '#c39a3e' if ink == 'full' else 'white' }}"}
      - {type: bezel, inset: 3}
      - type: group
        inset: 4.4
        clip: ellipse
        elements:
          - type: scenery
            place: "{{ {'missions': 'sea', 'crew': 'clouds'}.get(deck.name, 'mountains') }}"
            sky: "{{ {'missions': 'dusk', 'crew': 'night'}.get(deck.name, 'day') }}"
          - {type: image, if: deck.name == 'missions', box: [2, 6, 31, 19], src: "victorian/art/{{ 'airship' if ink == 'full' else 'airship-line' }}.svg", color: crimson}
          - {type: image, if: deck.name == 'crew', box: [2, 2.5, 31, 29], src: victorian/art/balloon.svg}
          - {type: image, if: "deck.name not in ('missions', 'crew')", box: [2, 6, 31, 19], src: victorian/art/airship-blue.svg}
      - {type: ellipse, style: hairline, inset: 4.4}

  - {type: plaque, box: [50% - 19, 100% - 24.5, 38, 6.6], tone: "{{ tone | darken(0.25) }}", text: "{{ deck.label }}", size: 10}
  - {type: image, box: [50% - 5, 100% - 15, 10, 6], src: victorian/art/fleuron.svg, color: gold-line, flip: y}
