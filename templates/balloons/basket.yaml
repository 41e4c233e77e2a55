extends: balloons/card.yaml
slots:
  picture:
    - {type: cloud, box: [66%, 30%, 30%, 15%], flip: x}
    - {type: cloud, box: [3%, 40%, 26%, 13%]}
    - {type: hills, box: [0, 66%, 100%, 34%]}
    - type: gondola
      if: card.species and card.adventurers
      species: "{{ card.species }}"
      seats: "{{ card.adventurers }}"
      look: "{{ card.look }}"
