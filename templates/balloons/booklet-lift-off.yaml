# A full basket of each size.
include: [balloons/booklet-cards.yaml]
low_ink: own
let:
  sizes: "{{ baskets | map(attribute='adventurers') | unique | list }}"
  pitch: "{{ [20, 62 / sizes | length] | min }}"
elements:
  - type: craft
    for: seats in sizes
    let: {alike: "{{ baskets | selectattr('adventurers', 'eq', seats) | reverse | unique(attribute='species') | list }}"}
    box: ["{{ 31 + (loop.index0 - loop.length / 2) * pitch }}", 0, "{{ pitch }}", 62]
    basket: "{{ alike[loop.index0 % alike | length] }}"
    tied: "{{ seats }}"
    side: "{{ [pitch * 0.8, 62 / (sizes | max + 1)] | min }}"
