# Emblems. A trait's is round, a tag's a hexagon and a region's a shield, so none relies on colour.

include: victorian/ornaments.yaml

components:
  emblem:
    params: {term: }
    size: [10, 10]
    let:
      ground: "{{ term.color if ink == 'full' else 'white' }}"
      edge: "{{ 'pen' if ink == 'full' else term.color }}"
      outline: >-
        {{ 'M 5 -0.3 L 9.7 2.3 V 7.7 L 5 10.3 0.3 7.7 V 2.3 Z' if term in terms.tag
           else 'M 0.4 0.7 Q 3 0.9 5 -0.2 Q 7 0.9 9.6 0.7 V 5 Q 9.6 8.6 5 10.4 Q 0.4 8.6 0.4 5 Z' if term in terms.region
           else 'M 0 5 A 5 5 0 0 1 10 5 A 5 5 0 0 1 0 5 Z' }}
    elements:
      - {type: path, d: "{{ outline }}", fill: gilt, stroke: "{{ edge }}", stroke_width: 0.6}
      - {type: path, if: ink == 'full', inset: 0.75, view: [0, 0, 10, 10], d: "{{ outline }}", fill: "{{ ground }}"}
      - {type: icon, inset: 1.95, name: "{{ term.icon }}", color: "{{ 'paper' if ink == 'full' else term.color }}"}

  # A location's emblem, as on its spot on the board.
  landmark:
    params: {location: }
    size: [10, 10]
    elements:
      - {type: ellipse, style: hairline, fill: gilt, stroke_width: 0.55}
      - {type: ellipse, style: hairline, inset: 0.7, fill: "{{ location.tint | lighten(0.45) if ink == 'full' else 'white' }}"}
      - {type: icon, inset: 1.9, name: "{{ location.emblem }}", color: pen}

  # A die's band as it is written: 01–30, 6 or 71+.
  band-range:
    params: {band: , die: , size: 9, color: crimson, align: center}
    let:
      digits: "{{ '%02d' if die | sides >= 100 else '%d' }}"
      high: "{{ band.to | default('') }}"
    elements:
      - type: text
        style: label
        text: "{{ digits | format(band['from']) }}{{ '+' if not high else '' if high == band['from'] else '–' ~ digits | format(high) }}"
        size: "{{ size }}"
        color: "{{ color }}"
        align: "{{ align }}"
