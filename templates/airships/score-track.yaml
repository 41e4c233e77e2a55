# The shape of the score track, for the board and for the booklet's picture of it.
# It fills its rows with cells no narrower than 15 mm, and reaches at least from -10 to the best
# result past victory. A longer game takes more rows, and the map makes room.

let:
  best: "{{ rules.adventure.bands | map(attribute='points') | max }}"
  needed: "{{ rules.victory_points + best + 11 }}"
  widest: 37
  rows: "{{ (needed / widest) | round(0, 'ceil') }}"
  columns: "{{ widest if rows == 1 else [widest, ((needed + 3) / rows) | round(0, 'ceil')] | min }}"
  cells: "{{ rows * columns }}"
  lowest: "{{ [-10, rules.victory_points + best + 4 - cells] | min }}"
  track: "{{ 16 * rows }}"
