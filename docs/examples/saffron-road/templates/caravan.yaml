background: "{{ card.house.color }}"
elements:
  - {type: icon, inset: 2.5, name: camel, color: paper}
