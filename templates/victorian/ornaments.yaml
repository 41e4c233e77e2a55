# Frames, ribbons and the engraved treatment of icons. Each fills the box that it is given.

include: victorian/theme.yaml

components:
  # Bookbinder's cloth, out into the bleed.
  cloth:
    params: {tone: }
    elements:
      - type: group
        if: ink == 'full'
        elements:
          - {type: rect, box: bleed, fill: "{{ tone }}"}
          - type: rect
            for: angle in [45, -45]
            box: bleed
            fill: {hatch: "{{ tone | darken(0.28) }}", width: 0.35, spacing: 1.3, angle: "{{ angle }}"}

  # A sheet of paper in a gilt mount.
  mount:
    params: {tone: }
    elements:
      - {type: rect, if: ink == 'full', inset: -0.7, radius: 2.3, corners: scoop, stroke: gold-line, stroke_width: 0.45}
      - type: rect
        radius: 2.3
        corners: scoop
        fill: paper
        stroke: "{{ 'brass' if ink == 'full' else tone }}"
        stroke_width: 1.1
      - {type: rect, inset: 0.8, radius: 2.4, corners: scoop, stroke: "{{ tone }}", stroke_width: 0.3}

  corners:
    params: {side: 10, color: brass, art: corner}
    elements:
      - type: image
        for: way in ['', 'x', 'y', 'both']
        box:
          - "{{ parent.width - side if way in ('x', 'both') else 0 }}"
          - "{{ parent.height - side if way in ('y', 'both') else 0 }}"
          - "{{ side }}"
          - "{{ side }}"
        flip: "{{ way }}"
        src: victorian/art/{{ art }}.svg
        color: "{{ color }}"

  # A beaded ring, 1.4 mm wide. What it frames goes on top, inset by as much.
  bezel:
    elements:
      - {type: ellipse, style: hairline, fill: gilt, stroke_width: 0.55}
      - {type: ellipse, style: beads, inset: 0.7}

  cogwheel:
    params: {teeth: 36, depth: 0.07, fill: gilt, stroke: pen}
    elements:
      - type: path
        view: [-1, -1, 2, 2]
        fill: "{{ fill }}"
        stroke: "{{ stroke }}"
        stroke_width: 0.5
        join: round
        d: >-
          {% for n in range(teeth * 4) %}
          {% set turn = (n // 4 + [-0.3, -0.18, 0.18, 0.3][n % 4]) * 360 / teeth %}
          {% set reach = 1 if n % 4 in (1, 2) else 1 - depth %}
          {{ 'L' if n else 'M' }} {{ (reach * sin(turn)) | round(4) }} {{ (reach * cos(turn)) | round(4) }}
          {% endfor %} Z

  rays:
    params: {color: , count: 30}
    elements:
      - type: path
        view: [-1, -1, 2, 2]
        fill: "{{ color }}"
        d: >-
          {% for n in range(count) %} M 0 0
          {% for turn in [(n - 0.24) * 360 / count, (n + 0.24) * 360 / count] %}
          L {{ sin(turn) | round(4) }} {{ cos(turn) | round(4) }}
          {% endfor %} Z {% endfor %}

  # A name plate with pointed ends.
  plaque:
    params: {tone: , text: , size: 7}
    let: {point: "{{ parent.height * 0.42 }}"}
    elements:
      - type: polygon
        points:
          - [0, 50%]
          - ["{{ point }}", 0]
          - ["{{ parent.width - point }}", 0]
          - [100%, 50%]
          - ["{{ parent.width - point }}", 100%]
          - ["{{ point }}", 100%]
        fill: "{{ tone if ink == 'full' else 'white' }}"
        stroke: "{{ 'gold-line' if ink == 'full' else tone }}"
        stroke_width: 0.6
      - type: text
        style: capitals
        inset: [0, "{{ point }}"]
        text: "{{ text }}"
        size: "{{ size }}"
        min_size: 6
        color: "{{ 'paper' if ink == 'full' else tone }}"

  # A band whose swallow tails hang 1.5 mm below its box. Its face is inset 3 mm at each end.
  ribbon:
    params: {tone: }
    let:
      edge: "{{ tone | darken(0.5) if ink == 'full' else tone }}"
    elements:
      - type: group
        for: way in ['', 'x']
        flip: "{{ way }}"
        elements:
          - type: polygon
            box: [0, 1.5, 6, 100%]
            points: [[0, 0], [6, 0], [6, 100%], [0, 100%], [1.9, 50%]]
            fill: "{{ tone | lighten(0.14) if ink == 'full' else 'white' }}"
            stroke: "{{ edge }}"
            stroke_width: 0.45
          - type: polygon
            box: [3, 100%, 3, 1.5]
            points: [[0, 0], [3, 0], [3, 1.5]]
            fill: "{{ tone | darken(0.55) if ink == 'full' else tone }}"
      - type: rect
        inset: [0, 3]
        fill: "{{ tone if ink == 'full' else 'white' }}"
        stroke: "{{ edge }}"
        stroke_width: 0.5
      - {type: rect, inset: [0.65, 3.65], stroke: gold-line, stroke_width: 0.4}

  # An icon as a hand-tinted engraving, lit from the upper left.
  engraving:
    params: {name: , tint: }
    let:
      relief: "{{ parent.width / 48 }}"
    elements:
      - {type: icon, name: "{{ name }}", color: paper, stroke: paper, stroke_width: "{{ parent.width / 10 }}"}
      - type: group
        clip: {type: icon, name: "{{ name }}"}
        elements:
          - {type: rect, if: ink == 'full', fill: "{{ tint | darken(0.24) }}"}
          - {type: rect, fill: {hatch: "{{ tint | darken(0.62) }}", width: 0.28, spacing: 0.42, angle: 55}}
          - type: icon
            box: ["{{ -relief * 1.3 }}", "{{ -relief }}", 100%, 100%]
            name: "{{ name }}"
            color:
              angle: 50
              gradient:
                - [0.15, "{{ tint | lighten(0.45 if ink == 'full' else 0.95) }}"]
                - [0.7, "{{ tint | lighten(0 if ink == 'full' else 0.75) }}"]
          - type: rect
            if: ink == 'full'
            fill: {hatch: "{{ tint | darken(0.38) }}", width: 0.17, spacing: 0.5, angle: -28}
      - {type: icon, name: "{{ name }}", color: none, stroke: pen, stroke_width: 0.55}
