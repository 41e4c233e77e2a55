# What every face is made of. Cards are drawn 70 units square, and scaled to their size.
#
# Balloons lie in a column above their basket. Each card's rope runs off its edge at the middle,
# and the sky is one flat colour, so that any balloon joins a basket or another balloon.
colors:
  line: "#3b2a33"
  sky: "#9fdcf8"
  night: "#27479c"
  cream: "#fff4d9"
  sun: "#ffc928"
  hemp: "#e9bd72"
  grass: "#7ccb4e"
  plum: "#7d4fc9"
let:
  full: "{{ ink == 'full' }}"
  art: balloons/art/{{ ink }}
  pale: "{{ 0 if ink == 'full' else 0.8 }}"
  pen: "{{ 1.5 if ink == 'full' else 0.6 }}"
styles:
  inked: {stroke: line, stroke_width: "{{ pen }}", join: round, cap: round}
  lettering: {font: Fredoka, bold: true, align: center, valign: middle, min_size: 6, color: night}
components:
  rope:
    params: {d: , weight: 2}
    elements:
      - {type: path, d: "{{ d }}", stroke: line, stroke_width: "{{ weight + pen * 1.3 }}", cap: round, join: round}
      - {type: path, d: "{{ d }}", stroke: "{{ 'hemp' if full else 'white' }}", stroke_width: "{{ weight }}", cap: round, join: round}
  ring:
    size: [4, 4]
    elements:
      - {type: ellipse, style: inked, fill: "{{ 'sun' | lighten(pale) }}"}
      - {type: ellipse, inset: 1.4, fill: line}
  cloud:
    size: [20, 10]
    elements:
      - type: path
        d: M3.2 10a3.2 3.2 0 0 1 0-6.4a3 3 0 0 1 2 .6a4.4 4.4 0 0 1 8.7-.4a2.6 2.6 0 0 1 3.5 1.2a2.5 2.5 0 0 1 0 5Z
        fill: white
        stroke: "{{ 'none' if full else 'sky' }}"
  bird:
    size: [6, 3]
    elements:
      - {type: path, d: M0 1.2Q2 -.4 3 2.4Q4 -.4 6 1.2, stroke: night, stroke_width: "{{ pen * 0.8 }}", cap: round, join: round}
  sunshine:
    size: [20, 20]
    elements:
      - {type: polygon, sides: 12, star: 0.72, fill: "{{ '#ffa928' | lighten(pale) }}"}
      - {type: ellipse, inset: 3.6, fill: "{{ '#ffdd4a' if full else 'white' }}"}
      - {type: path, d: M7.6 8.6v.8M12.4 8.6v.8M7.4 11.6q2.6 2.8 5.2 0, stroke: line, stroke_width: "{{ pen * 1.2 }}", cap: round}
  animal:  # its head, or one of its whole looks; a species with an `icon` needs no drawings
    params: {species: , look: 0, tint: line}
    let: {icon: "{{ terms.species[species].icon | default('') }}"}
    elements:
      - {type: image, if: not icon and not look, src: "{{ art }}/{{ species }}.svg"}
      - {type: image, if: not icon and look, src: "{{ art }}/{{ species }}-{{ look }}.svg", color: "{{ tint }}"}
      - {type: icon, if: icon, box: "{{ ['8%', '32%', '84%', '63%'] if look else ['12%', '12%', '76%', '76%'] }}", name: "{{ icon }}", color: "{{ 'line' if look else tint }}"}
  envelope:
    params: {colour: , emblem: true}
    size: [52, 56]
    elements:
      - type: image
        src: "{{ art }}/{{ colour.pattern }}.svg"
        color: "{{ colour.color | lighten(pale * (0.72 if emblem else 0.6)) }}"
      - {type: image, if: not emblem, src: "{{ art }}/outline.svg"}
      - type: group
        if: emblem and colour.species is defined and colour.species in terms.species
        box: [12.5, 13.5, 27, 27]
        elements:
          - {type: ellipse, style: inked, fill: "{{ 'sun' if full else 'white' }}"}
          - {type: ellipse, inset: 1.4, fill: "{{ 'cream' if full else 'white' }}", stroke: "{{ 'line' if full else colour.color }}", stroke_width: "{{ 0.7 if full else 1.4 }}"}
          - {type: animal, inset: [2, 2.4, 2.8, 2.4], species: "{{ colour.species }}"}
  balloon:
    params: {colour: }
    size: [70, 70]
    elements:
      - {type: rope, d: M35 -12V8M35 66V82, weight: 3}
      - {type: rope, d: M29 58L35 65.5L41 58M35 59V65, weight: 1.2}
      - {type: ring, box: [33, 63.6, 4, 4]}
      - {type: path, style: inked, d: M35.8 1.8q4 -.4 9 1.7q-5 .6 -9 2.2Z, fill: "{{ colour.color | lighten(pale * 0.6) }}"}
      - {type: envelope, box: [9, 5.6, 52, 56], colour: "{{ colour }}"}
  gondola:  # a basket with its adventurers, and a small balloon for each that they need
    params: {species: , seats: , look: 1}
    size: [70, 70]
    let:
      colour: "{{ terms.colour.values() | selectattr('species', 'defined') | selectattr('species', 'eq', species) | first | default(terms.colour.values() | first) }}"
      wide: "{{ 29.5 if seats == 1 else [27, 66 / seats] | min }}"
      pitch: "{{ [26, 57 / seats] | min }}"
      pip: "{{ [11, 32 / seats] | min }}"
    elements:
      - {type: rope, d: M35 -12V4, weight: 3}
      - {type: rope, d: M6.5 47L11 10.5L35 4L59 10.5L63.5 47, weight: 1.6}
      - {type: ring, box: [33, 2.2, 4, 4]}
      - {type: rect, style: inked, box: [8.5, 9.6, 53, 2], radius: 1, fill: "{{ '#e5a956' | lighten(pale) }}"}
      - type: path
        for: n in range(7)
        style: inked
        stroke_width: "{{ pen * 0.7 }}"
        d: M{{ 12.7 + n * 6.5 }} 11.6h5.6l-2.8 4Z
        fill: "{{ colour.color | lighten(pale * 0.8) }}"
      - {type: image, box: [4, 45, 62, 22], src: "{{ art }}/basket.svg", color: "{{ colour.color | lighten(pale * 0.8) }}"}
      - type: animal
        for: seat in range(seats) | reverse
        box: ["{{ 35 + (seat - (seats - 1) / 2) * pitch - wide / 2 }}", "{{ 46 - wide * 1.22 }}", "{{ wide }}", "{{ wide * 1.34 }}"]
        species: "{{ species }}"
        look: "{{ (look + seat - 1) % 6 + 1 }}"
        tint: "{{ colour.color | lighten(pale * 0.7) }}"
      - {type: rect, style: inked, box: ["{{ 33.5 - seats * pip / 2 }}", 51.8, "{{ seats * pip + 3 }}", 13], radius: 4, fill: "{{ 'cream' if full else 'white' }}"}
      - type: envelope
        for: seat in range(seats)
        box: ["{{ 35 + (seat - seats / 2) * pip + pip * 0.05 }}", "{{ 58.3 - pip * 0.485 }}", "{{ pip * 0.9 }}", "{{ pip * 0.97 }}"]
        colour: "{{ colour }}"
        emblem: false
  flyer:  # a balloon and its one adventurer, for the box and the covers
    params: {colour: , look: 1}
    size: [52, 88]
    elements:
      - {type: rope, d: M20 53L10.5 77M32 53L41.5 77, weight: 1.2}
      - {type: envelope, box: [0, 0, 52, 56], colour: "{{ colour }}"}
      - {type: image, box: [8, 75.2, 36, 12.8], src: "{{ art }}/basket.svg", color: "{{ colour.color | lighten(pale) }}"}
      - type: animal
        if: colour.species is defined and colour.species in terms.species
        box: [16.5, 52.6, 19, 25.5]
        species: "{{ colour.species }}"
        look: "{{ look }}"
        tint: "{{ colour.color | lighten(pale) }}"
  bullseye:
    size: [20, 20]
    elements:
      - {type: ellipse, for: step in range(4), inset: "{{ step * 2.5 }}", fill: "{{ ['plum', 'white', 'plum', 'sun'][step] | lighten(pale) }}"}
      - {type: ellipse, stroke: line, stroke_width: "{{ pen * 0.5 }}"}
  hills:  # they run out past both sides and the bottom
    elements:
      - type: path
        for: d, tint in [['M0 6Q12 -2 30 5Q42 9 50 4Q58 9 70 5Q88 -2 100 6V40H0Z', 0.35], ['M0 14Q12 10 28 13Q50 17 72 13Q88 10 100 14V40H0Z', 0]]
        box: [-10, 0, 100% + 20, 100% + 10]
        view: [0, 0, 100, 40]
        fit: stretch
        d: "{{ d }}"
        fill: "{{ 'grass' | lighten(tint) if full else 'white' }}"
        stroke: "{{ 'none' if full else 'grass' }}"
  tree:
    size: [8, 12]
    elements:
      - {type: ellipse, style: inked, stroke_width: "{{ pen * 0.7 }}", box: [0, 0, 8, 9], fill: "{{ '#3da552' | lighten(pale) }}"}
      - {type: path, style: inked, d: M4 12V5M4 8L6 6}
