# The tuck box. Its narrow panels show as much as their depth has room for.
include: voyage/parts.yaml
low_ink: own
background: night

let:
  players: "{{ game.players.min }} to {{ game.players.max }} players"
  facts: "{{ game.players.min }}–{{ game.players.max }} players{{ ' · ' ~ game.minutes ~ ' min' if game.minutes }}{{ ' · ages ' ~ game.age ~ '+' if game.age }}"

elements:
  - type: group
    if: panel == 'front'
    elements:
      - type: group
        inset: [3, 3, 22, 3]
        clip: {type: rect, radius: 2.4, corners: bevel}
        elements:
          - {type: poster}
      - {type: keyline, inset: [3, 3, 22, 3]}
      - {type: text, style: title, box: [4, 100% - 20.5, 100% - 8, 12], text: "{{ game.title }}", case: upper, size: 32, letter_spacing: 1.5}
      - {type: text, style: [prose, middle], box: [3, 100% - 8.5, 100% - 6, 4.5], text: "{{ game.subtitle }}", min_size: 6, wrap: false, italic: true, color: pale}

  - type: group
    if: panel == 'back'
    inset: 3
    elements:
      - {type: keyline}
      - type: column
        inset: [3.5, 3]
        justify: between
        elements:
          - {type: text, style: title, height: 7, text: "One more leg?"}
          - {type: text, style: [prose, middle], height: 17, text: "{{ game.description }}", min_size: 6, balance: true, color: pale}
          - type: row
            height: 22
            gap: 1.5
            elements:
              - type: group
                for: city in (terms.city.values() | list)[2::2][:3]
                clip: {type: rect, radius: 1.6, corners: bevel}
                elements:
                  - {type: heavens, sky: "{{ city.sky }}", y: 0.45, sun: 11}
                  - {type: skyline, city: "{{ city }}", pen: "{{ city.color }}"}
          - {type: text, style: [prose, middle], height: 10, text: "**{{ facts }}**<br>{{ box.contents | join('<br>') }}", size: 8, min_size: 6, color: pale}
          - {type: flourish, height: 2, inset: [0, 10]}
          - {type: text, style: [prose, middle], height: 11, text: "{{ game.credits | first }} Icons by Delapouite, Lorc and others, game-icons.net (CC BY 3.0).", size: 6.5, min_size: 6, leading: 7.4, balance: true, color: pale}

  - type: group
    if: panel not in ('front', 'back')
    let: {deep: "{{ parent.height >= 17 }}"}
    elements:
      - {type: keyline, if: parent.height >= 12, inset: 1.8}
      - type: row
        inset: ["{{ 3.5 if deep else 0.5 }}", 5]
        gap: 2
        elements:
          - {type: art, if: deep and panel == 'side', width: 32, name: airship}
          - type: column
            justify: center
            elements:
              - {type: text, style: title, height: "{{ [parent.height, 8] | min }}", text: "{{ game.title }}", case: upper, size: "{{ 22 if deep else 13 }}", min_size: 6, letter_spacing: 1}
              - {type: text, if: deep, style: capitals, height: 3.5, text: "{{ 'Box ' ~ box.number ~ ' of ' ~ box.total if box.total > 1 else players }}"}
