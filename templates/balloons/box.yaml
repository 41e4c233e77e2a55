include: [balloons/parts.yaml, balloons/poster.yaml]
low_ink: own
background: "{{ ('sky' if panel in ['front', 'back'] else 'night') if ink == 'full' else 'white' }}"
components:
  front:
    size: [66, 66]
    elements:
      - {type: fleet, box: [3, 8, 60, 43]}  # clear of the thumb notch
      - {type: logo, box: [7, 50, 52, 13.5]}
  back:
    size: [66, 66]
    let: {sizes: "{{ decks.cards.cards | map(attribute='adventurers') | select | unique | sort }}"}
    elements:
      - {type: text, style: lettering, box: [5, 4, 56, 19], text: "{{ game.description }}", bold: false, size: 9.5, balance: true}
      - type: gondola
        for: species in terms.species
        let: {side: "{{ [20, 60 / loop.length] | min }}"}
        box: ["{{ 33 + (loop.index0 - loop.length / 2) * side }}", "{{ 51 - side }}", "{{ side }}", "{{ side }}"]
        species: "{{ species }}"
        seats: "{{ sizes[loop.index0 % sizes | length] }}"
      - {type: cloud, for: n in range(3), box: ["{{ 8 + n * 20 }}", 25.5, 10, 5]}
      - type: text
        style: lettering
        box: [4, 54, 58, 8.5]
        size: 9
        text: "{{ game.players.min }}–{{ game.players.max }} players{{ ' · ' ~ game.minutes ~ ' min' if game.minutes }}{{ ' · ages ' ~ game.age ~ '+' if game.age }}\n{{ box.cards }} cards · an unofficial fan edition"
elements:
  - {type: hills, if: "full and panel in ['front', 'back']", box: [0, 62%, 100%, 38%]}
  - {type: front, if: panel == 'front'}
  - {type: back, if: panel == 'back'}
  - type: row
    if: panel not in ['front', 'back']
    inset: [1.5, 3]
    gap: 1
    elements:
      - {type: text, style: lettering, text: "{{ game.title }}", size: 20, color: "{{ 'sun' if full else 'night' }}"}
      - {type: animal, for: one in terms.species, width: "{{ [9.5, 30 / loop.length] | min }}", species: "{{ one }}", tint: "{{ 'sun' if full else 'night' }}"}
