extends: balloons/card.yaml
slots:
  picture:
    - {type: cloud, box: [4%, 76%, 28%, 14%]}
    - {type: cloud, box: [73%, 66%, 22%, 11%], flip: x}
    - {type: cloud, box: [5%, 7%, 17%, 8.5%]}
    - {type: bird, box: [84%, 10%, 9%, 4.5%]}
    - {type: bird, box: [74%, 86%, 7%, 3.5%]}
    - {type: balloon, if: card.colour, colour: "{{ card.colour }}"}
