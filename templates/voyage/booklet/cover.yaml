include: voyage/parts.yaml
low_ink: own
background: night

elements:
  - type: group
    inset: [9, 9, 52, 9]
    clip: {type: rect, radius: 2.4, corners: bevel}
    elements:
      - {type: poster}
  - {type: keyline, inset: [9, 9, 52, 9]}
  - {type: keyline, inset: 7}
  - {type: text, style: title, box: [12, 100% - 49, 100% - 24, 24], text: "{{ game.title }}", case: upper, size: 66, letter_spacing: 4, color: "{{ 'gold' if lit else '#8886c0' }}"}
  - {type: text, style: [prose, middle], box: [12, 100% - 26, 100% - 24, 7], text: "{{ game.subtitle }}", size: 14, leading: 16, italic: true, color: pale}
  - {type: flourish, box: [30%, 100% - 18.4, 40%, 2]}
  - {type: text, style: capitals, box: [12, 100% - 15.4, 100% - 24, 5], text: "Rules for {{ game.players.min }} to {{ game.players.max }} players{{ ' · ' ~ game.minutes ~ ' minutes' if game.minutes }}{{ ' · ages ' ~ game.age ~ '+' if game.age }}", size: 9, min_size: 7, wrap: false, letter_spacing: 1}
