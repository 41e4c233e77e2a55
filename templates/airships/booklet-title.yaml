# A title page, for when the booklet has one to spare.
extends: airships/booklet-page.yaml
elements:
  - {type: text, style: centred, box: [20, 17%, 100% - 40, 11%], text: "{{ game.title }}", font: Rye, case: upper, size: 42, min_size: 12, wrap: false, color: crimson}
  - {type: text, style: heading, box: [20, 28%, 100% - 40, 5%], text: "{{ game.subtitle }}", italic: true, size: 13, min_size: 7}
  - {type: image, box: [18%, 39%, 64%, 27%], src: victorian/art/airship-line.svg, color: pen}
  - {type: text, style: flavour, box: [20%, 70%, 60%, 11%], text: "{{ game.description }}", size: 11.5, leading: 15}
  - {type: image, box: [50% - 8, 84%, 16, 9], src: victorian/art/fleuron.svg, color: brass}
