include: [balloons/parts.yaml]
low_ink: own
background: "{{ 'night' if ink == 'full' else 'white' }}"
elements:
  - {type: image, inset: 2, src: "{{ art }}/gear.svg", color: "{{ card.paint | lighten(pale) }}"}
