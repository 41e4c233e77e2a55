extends: airships/pieces/round-odd.yaml
let: {turn: 1}
