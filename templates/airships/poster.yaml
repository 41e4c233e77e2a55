# The game's key picture, with its title. It suits any upright box.

include: victorian/scenery.yaml

components:
  poster:
    elements:
      - type: group
        clip: {type: rect, radius: "{{ parent.width / 22 }}", corners: scoop}
        elements:
          - {type: heavens, sky: dusk}
          - {type: image, box: [-10%, 34%, 42%, 12%], src: victorian/art/cloud-2.svg}
          - {type: image, box: [66%, 56%, 44%, 13%], src: victorian/art/cloud-1.svg}
          - {type: image, box: [3%, 64.5%, 13%, 15%], src: victorian/art/balloon.svg}
          - type: group
            box: [0, 45%, 100%, 55%]
            elements:
              - {type: sea}
          - {type: image, box: [72%, 72.5%, 20%, 12%], src: victorian/art/sailing-ship.svg, color: pen, anchor: bottom}
          - {type: image, box: [3%, 33%, 94%, 42%], src: "victorian/art/{{ 'airship' if ink == 'full' else 'airship-line' }}.svg", color: crimson}
      - {type: rect, radius: "{{ parent.width / 22 }}", corners: scoop, stroke: gold-line, stroke_width: 1.2}
      - type: text
        style: centred
        box: [7%, 7.2%, 86%, 13%]
        text: "{{ game.title }}"
        font: Rye
        case: upper
        size: "{{ parent.width * 0.5 }}"
        min_size: 8
        wrap: false
        color: crimson
        outline: paper
        outline_width: "{{ parent.width / 55 }}"
      - type: text
        style: heading
        box: [14%, 22%, 72%, 9%]
        text: "{{ game.subtitle | replace(', ', ',<br>') }}"
        italic: true
        size: "{{ parent.width * 0.14 }}"
        min_size: 6
        wrap: true
        balance: true
