# A crew or attachment card. Its bonuses run along the top, so that cards can overlap in a column.

extends: airships/card.yaml

let:
  crowded: "{{ card.bonuses | length > 3 }}"
  note: >-
    {% for term in card.bonuses %}
    {%- if term in terms.region %}Counts on missions in: {% for place in term.locations %}**{{ terms.location[place] }}**{{ ', ' if not loop.last }}{% endfor %}.
    {% elif term == rules.travel_trait %}**{{ term }}** also adds to your travel roll.
    {% endif %}{% endfor %}

slots:
  body:
    - {type: rect, box: [5.2, 5.2, 100% - 10.4, 12.6], radius: 1.8, corners: scoop, fill: parchment, stroke: brass, stroke_width: 0.45}
    - type: row
      if: card.bonuses | length == 1
      for: term, bonus in card.bonuses
      box: [6.5, 5.2, 100% - 13, 12.6]
      justify: center
      gap: 1.3
      elements:
        - {type: emblem, width: 10, height: 10, term: "{{ term }}"}
        - {type: text, style: figure, width: auto, text: "{{ bonus | signed }}", size: 22, min_size: 12, color: "{{ term.color }}", outline: "{{ term.color }}", outline_width: 0.25}
        - {type: text, style: heading, width: auto, text: "{{ term }}", size: "{{ 10.5 if term.label | length > 12 else 12.5 }}", min_size: 7, color: "{{ term.color }}"}
    - type: row
      if: card.bonuses | length > 1
      box: [5.6, 6.1, 100% - 11.2, 11.2]
      justify: evenly
      elements:
        - type: column
          for: term, bonus in card.bonuses
          width: auto
          elements:
            - type: row
              width: auto
              height: 8
              gap: 0.3
              elements:
                - {type: emblem, width: "{{ 6.1 if crowded else 7.8 }}", height: 7.8, term: "{{ term }}"}
                - {type: text, style: figure, width: auto, text: "{{ bonus | signed }}", size: "{{ 13 if crowded else 18 }}", min_size: 9, color: "{{ term.color }}", outline: "{{ term.color }}", outline_width: 0.2}
            - {type: text, style: label, height: 3, text: "{{ term }}", size: "{{ 6 if crowded else 7.5 }}"}

    - {type: corners, box: [5.4, 18.7, 100% - 10.8, 41], side: 9.5}
    - {type: slot, name: picture, box: [50% - 23, 18.8, 46, 46]}

    - type: group
      box: [4.8, 60.4, 100% - 9.6, 8.2]
      elements:
        - {type: ribbon, tone: tone}
        - type: text
          style: display
          inset: [0.6, 4.5, 0.9, 4.5]
          text: "{{ card.name }}"
          size: 14
          min_size: 7
          color: "{{ 'paper' if ink == 'full' else 'tone' }}"

    - type: column
      box: [7, 70.4, 100% - 14, 11.2]
      justify: center
      gap: 0.9
      elements:
        - {type: text, style: flavour, height: auto, text: "{{ card.flavour }}"}
        - {type: text, style: centred, if: note | trim, height: auto, text: "{{ note | trim }}", size: 6.5, min_size: 6, leading: 6.8, color: tone}
        - {type: image, if: not note | trim, height: 2.3, src: victorian/art/divider.svg, color: brass}
