# The box's picture, in a cloth binding.
include: [victorian/scenery.yaml, airships/poster.yaml]
low_ink: own
let:
  facts: "{{ [game.minutes ~ ' minutes' if game.minutes, 'Ages ' ~ game.age ~ '+' if game.age] | select | join(' · ') }}"
elements:
  - {type: cloth, tone: crimson}
  - {type: rect, inset: 7, radius: 5, corners: scoop, stroke: gold-line, stroke_width: 1.4}
  - {type: rect, style: beads, if: ink == 'full', inset: 8.6, radius: 5.2, corners: scoop, stroke: gold-line, stroke_width: 1.2}
  - {type: poster, box: [11, 11, 100% - 22, 100% - 50]}
  - {type: plaque, box: [50% - 36, 100% - 34.5, 72, 11], tone: navy, text: Rules of the Game, size: 13}
  - type: text
    style: capitals
    box: [30, 100% - 22, 100% - 60, 10]
    text: "For {{ [game.players.min, game.players.max] | unique | join(' to ') }} captains{{ '<br>' ~ facts if facts }}"
    size: 9.5
    color: "{{ 'gold-line' if ink == 'full' else 'crimson' }}"
  - type: image
    for: side in [0, 1]
    box: ["{{ 12 + side * (parent.width - 43) }}", 100% - 31, 19, 19]
    src: victorian/art/corner.svg
    flip: "{{ 'both' if side else 'y' }}"
    color: gold-line
