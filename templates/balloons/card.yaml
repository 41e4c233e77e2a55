include: [balloons/parts.yaml]
low_ink: own
background: "{{ 'sky' if ink == 'full' else 'white' }}"
elements:
  - {type: slot, name: picture}
