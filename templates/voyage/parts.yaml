# What every poster is made of. A sky is three colours, from the zenith down.
include: voyage/theme.yaml

components:
  art:
    params: {name: , pen: indigo, anchor: center}
    elements:
      - {type: image, src: "voyage/art/{{ name }}{{ '' if lit else '-line' }}.svg", color: "{{ pen }}", anchor: "{{ anchor }}"}

  # A city's picture. One that has no `art` yet gets a castle in its own colour.
  skyline:
    params: {city: , pen: indigo}
    elements:
      - {type: art, if: city.art, name: "{{ city.art }}", pen: "{{ pen }}"}
      - {type: subject, if: not city.art, box: [22%, 20%, 56%, 56%], icon: elven-castle, tone: "{{ city.color }}"}

  sparkle:
    size: [4, 4]
    elements:
      - {type: polygon, sides: 4, star: 0.22, fill: "#fff6e2"}

  # Sky, rays and a haloed sun at x, y (shares of the box). The caller clips it.
  heavens:
    params: {sky: , x: 0.5, y: 0.55, sun: 36}
    let: {cx: "{{ parent.width * x }}", cy: "{{ parent.height * y }}", reach: "{{ parent.width + parent.height }}"}
    elements:
      - {type: ellipse, if: not lit, box: ["{{ cx - sun / 2 }}", "{{ cy - sun / 2 }}", "{{ sun }}", "{{ sun }}"], stroke: "{{ sky[1] | lighten(0.3) }}", stroke_width: 0.4}
      - type: group
        if: lit
        elements:
          - {type: rect, fill: {gradient: [[0, "{{ sky[0] }}"], [0.55, "{{ sky[1] }}"], [0.95, "{{ sky[2] }}"]]}}
          - type: path
            fill: "#ffffff17"
            d: >-
              {% for n in range(0, 360, 15) %}M{{ cx }} {{ cy }}
              l{{ (reach * sin(n - 3.5)) | round(2) }} {{ (reach * cos(n - 3.5)) | round(2) }}
              l{{ (reach * (sin(n + 3.5) - sin(n - 3.5))) | round(2) }} {{ (reach * (cos(n + 3.5) - cos(n - 3.5))) | round(2) }}Z{% endfor %}
          - type: sparkle
            for: at in [[7, 21, 2], [24, 7, 1.6], [37, 13, 1], [58, 4, 1.2], [77, 10, 2.6], [91, 19, 1.5], [88, 5, 1], [94, 36, 1.1], [13, 5, 1]]
            if: parent.width > 25
            box: ["{{ at[0] }}%", "{{ at[1] }}%", "{{ at[2] }}", "{{ at[2] }}"]
          - type: ellipse
            for: ring in [[1.3, 0.13], [1.15, 0.22], [1, 0.92]]
            let: {r: "{{ sun * ring[0] / 2 }}"}
            box: ["{{ cx - r }}", "{{ cy - r }}", "{{ 2 * r }}", "{{ 2 * r }}"]
            fill: "{{ sky[2] | mix('cream', 0.6) | alpha(ring[1]) }}"

  # Banks of cloud that rise to either side.
  cloudbank:
    params: {sky: }
    elements:
      - type: path
        if: lit
        view: [0, 0, 120, 30]
        fit: stretch
        d: M-1 31V3A9 9 0 0 1 13 7A8 8 0 0 1 25 14A7 7 0 0 1 37 18A9 9 0 0 1 52 20A10 10 0 0 1 69 20A8 8 0 0 1 82 16A8 8 0 0 1 94 11A9 9 0 0 1 108 5A9 9 0 0 1 121 1V31Z
        fill: {gradient: ["{{ sky[2] | mix('white', 0.35) }}", "{{ sky[1] | mix(sky[2], 0.25) }}"]}
      - type: path
        view: [0, 0, 120, 30]
        fit: stretch
        d: M-1 31V15A9 9 0 0 1 15 18A7 7 0 0 1 27 22A8 8 0 0 1 41 26A13 13 0 0 1 60 28A12 12 0 0 1 77 26A8 8 0 0 1 91 22A8 8 0 0 1 104 18A10 10 0 0 1 121 13V31Z
        fill: "{{ {'gradient': [[0.45, 'cream'], [1, sky[2] | mix(sky[1], 0.3)]]} if lit else 'white' }}"
        stroke: "{{ 'none' if lit else sky[1] }}"
        stroke_width: 0.5

  keyline:
    params: {pen: gilt}
    elements:
      - {type: rect, radius: 2.4, corners: bevel, stroke: "{{ pen }}", stroke_width: "{{ 0.9 if lit else 0.6 }}"}

  # A rule with a diamond in the middle.
  flourish:
    params: {pen: gilt}
    elements:
      - {type: line, from: [0, 50%], to: [50% - 3, 50%], stroke: "{{ pen }}", stroke_width: 0.4}
      - {type: line, from: [50% + 3, 50%], to: [100%, 50%], stroke: "{{ pen }}", stroke_width: 0.4}
      - {type: polygon, sides: 4, box: [50% - 1.8, 50% - 0.8, 3.6, 1.6], fill: "{{ pen }}"}

  medal:
    params: {icon: , tone: }
    size: [10, 10]
    elements:
      - {type: ellipse, inset: 0.2, fill: "{{ tone if lit else 'white' }}", stroke: "{{ 'gold' if lit else tone }}", stroke_width: 1}
      - {type: icon, inset: 1.8, name: "{{ icon }}", color: "{{ 'white' if lit else tone }}"}

  # A face of the event die; clear sky has no hazard.
  die:
    params: {result: clear}
    size: [10, 10]
    let: {hazard: "{{ terms.hazard.get(result) }}"}
    elements:
      - {type: rect, inset: 0.2, radius: 1.8, fill: "{{ hazard.color if hazard and lit else 'paper' }}", stroke: "{{ hazard.color if hazard else 'bronze' if lit else 'indigo' }}", stroke_width: 0.7}
      - {type: icon, if: hazard, inset: 1.6, name: "{{ hazard.icon }}", color: "{{ 'white' if lit else hazard.color }}"}

  sunburst:
    params: {number: , size: 18}
    elements:
      - {type: polygon, sides: 20, star: 0.86, fill: "{{ 'gold' if lit else 'white' }}", stroke: "{{ 'midnight' if lit else 'indigo' }}", stroke_width: 0.4}
      - {type: ellipse, if: lit, inset: "{{ parent.width * 0.115 }}", fill: midnight}
      - {type: text, style: title, inset: [0, "{{ parent.width * 0.17 }}"], text: "{{ number }}", size: "{{ size }}", color: pale}

  # An icon as a poster's subject: a long shadow, a pale edge and a graded body.
  subject:
    params: {icon: , tone: }
    elements:
      - type: group
        if: lit
        elements:
          - {type: icon, box: [0.7, 0.9, 100%, 100%], name: "{{ icon }}", color: "{{ tone | lighten(0.5) }}", stroke: "{{ tone | lighten(0.5) }}", stroke_width: 2.6}
          - {type: icon, name: "{{ icon }}", color: cream, stroke: cream, stroke_width: 2.6}
          - {type: icon, name: "{{ icon }}", color: {gradient: [[0.1, "{{ tone | lighten(0.12) }}"], [0.5, "{{ tone | mix('midnight', 0.3) }}"], [0.95, midnight]], angle: 65}}
      - {type: icon, if: not lit, name: "{{ icon }}", color: "{{ tone | lighten(0.88) }}", stroke: "{{ tone }}", stroke_width: 0.7}

  # The airship on its way from one city to the next. It suits any upright box.
  poster:
    let: {w: "{{ parent.width }}", cities: "{{ terms.city.values() | selectattr('art') | list or terms.city.values() | list }}"}
    elements:
      - {type: heavens, sky: "{{ dusk }}", y: 0.56, sun: "{{ w * 0.62 }}"}
      - {type: skyline, city: "{{ cities[-1] }}", box: [53%, "{{ parent.height - w * 0.55 }}", 46%, "{{ w * 0.46 }}"]}
      - {type: skyline, city: "{{ cities[3 % cities | length] }}", box: [4%, "{{ parent.height * 0.94 - w * 0.36 }}", 25%, "{{ w * 0.25 }}"]}
      - {type: cloudbank, sky: "{{ dusk }}", box: [0, "{{ parent.height - w / 4 }}", 100%, "{{ w / 4 }}"]}
      - {type: art, name: airship, box: [5%, "{{ parent.height * 0.37 - w * 0.2 }}", 76%, "{{ w * 0.41 }}"], rotate: -7}
