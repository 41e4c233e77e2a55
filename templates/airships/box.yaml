# The tuck box. Its narrow panels show as much as their depth has room for.

include: [airships/poster.yaml, airships/emblems.yaml]
low_ink: own

let:
  lettering: "{{ 'gold-line' if ink == 'full' else 'crimson' }}"
  counts: "{{ [game.players.min, game.players.max] | unique | list }}"
  players: "{{ counts | join(' to ') }} players"
  facts: "{{ counts | join('–') }} players{{ ' · ' ~ game.minutes ~ ' min' if game.minutes }}{{ ' · ages ' ~ game.age ~ '+' if game.age }}"
  contents: "{{ box.contents | listed }}"

elements:
  - {type: cloth, tone: crimson}

  - type: group
    if: panel == 'front'
    elements:
      - {type: rect, inset: 2.6, radius: 2.6, corners: scoop, stroke: gold-line, stroke_width: 0.45}
      - {type: poster, inset: 3.6}
      - {type: plaque, box: [3.6, 100% - 9.2, 100% - 7.2, 5.6], tone: crimson, text: "{{ facts }}", size: 6.5}

  - type: group
    if: panel == 'back'
    inset: 3.6
    elements:
      - {type: mount, tone: crimson}
      - {type: corners, inset: 2, side: 7, art: corner-small}
      - type: column
        inset: [5.5, 4.5]
        justify: between
        elements:
          - {type: text, style: display, height: 6, inset: [0, 5], text: "Captains wanted!", size: 14, min_size: 8, color: crimson}
          - {type: text, style: centred, height: 14.5, text: "{{ game.description }}", size: 9, min_size: 6, leading: 9.8, balance: true}
          - {type: image, height: 2.5, src: victorian/art/divider.svg, color: brass}
          - type: grid
            height: 22.5
            columns: 3
            gap: 1.2
            elements:
              - type: column
                for: term in terms.trait.values()
                elements:
                  - {type: emblem, term: "{{ term }}"}
                  - {type: text, style: label, height: 3, text: "{{ term }}", color: "{{ term.color }}"}
          - {type: text, style: centred, height: 9.5, text: "First to **{{ rules.victory_points }} victory points** wins.<br>{{ contents }}.", size: 8, min_size: 6, leading: 8.6}
          - {type: text, style: flavour, height: 8, inset: [0, 4], text: "{{ game.credits | first }} Icons by Delapouite, Lorc and others, game-icons.net (CC BY 3.0).", size: 6.5, min_size: 6, leading: 7}

  - type: group
    if: panel not in ('front', 'back')
    let:
      deep: "{{ parent.height >= 16 }}"
      pictured: "{{ panel == 'side' and parent.height >= 16 }}"
    elements:
      - {type: rect, if: parent.height >= 10, inset: 1.8, radius: 1.8, corners: scoop, stroke: gold-line, stroke_width: 0.7}
      - {type: corners, if: parent.height >= 24, inset: 3, side: 6.5, art: corner-small, color: gold-line}
      - type: row
        inset: ["{{ 3.5 if deep else 0.5 }}", 7]
        gap: 2
        elements:
          - {type: image, if: pictured, width: 28, src: victorian/art/airship-line.svg, color: "{{ lettering }}"}
          - type: column
            justify: center
            elements:
              - {type: text, style: centred, height: "{{ [parent.height, 8] | min }}", text: "{{ game.title }}", font: Rye, case: upper, size: "{{ 21 if deep else 13 }}", min_size: 6, wrap: false, color: "{{ lettering }}"}
              - type: text
                if: deep
                style: capitals
                height: 3.5
                text: "{{ 'Box ' ~ box.number ~ ' of ' ~ box.total if box.total > 1 else players }}"
                color: "{{ 'paper' if ink == 'full' else 'pen' }}"
