# print-guide.pdf. It sees `files`, one row for each PDF of the kit; `row_height`; `two_sided`; and
# `low_ink` and `full_ink`. It only names values, so that a plain deck is built without Jinja2's import.
colors: {guide-ink: "#26211d", guide-accent: "#7a1f1f", guide-line: "#b9ae9c"}
styles:
  body: {size: 10.5, min_size: 7, color: guide-ink}
  cell: {style: body, valign: middle}
  head: {style: cell, size: 8, bold: true, case: upper, letter_spacing: 0.8, color: guide-accent}
components:
  tip:
    params: {picture: , heading: , words: }
    elements:
      - {type: icon, box: [0, 0.5, 8, 8], name: "{{ picture }}", color: guide-accent}
      - {type: text, style: body, box: [12, 0, "100% - 12", 5], size: 12, bold: true, text: "{{ heading }}"}
      - {type: text, style: body, inset: [5.5, 0, 0, 12], text: "{{ words }}"}
elements:
  - type: column
    inset: [16, 17]
    elements:
      - {type: text, style: body, height: 13, size: 28, bold: true, color: guide-accent, markup: false, text: "{{ game.title }}"}
      - {type: text, style: body, height: 11, size: 14, italic: true, text: How to print this kit}
      - type: row
        height: 7
        gap: 3
        elements:
          - {type: text, style: head, grow: 5, text: File}
          - {type: text, style: head, grow: 4, text: Paper}
          - {type: text, style: head, grow: 4, text: Printer}
          - {type: text, style: head, grow: 4, text: Then}
      - type: group
        for: file in files
        height: "{{ row_height }}"
        elements:
          - {type: line, to: ["100%", 0], stroke: guide-line, stroke_width: 0.5}
          - type: row
            inset: [0.8, 0]
            gap: 3
            elements:
              - {type: text, style: cell, grow: 5, text: "**{{ file.file }}**<br>{{ file.contents }}"}
              - {type: text, style: cell, grow: 4, text: "{{ file.sheets }}\n{{ file.stock }}"}
              - {type: text, style: cell, grow: 4, text: "{{ file.sides }}"}
              - {type: text, style: cell, grow: 4, text: "{{ file.then }}"}
      - {type: line, height: 8, to: ["100%", 0], stroke: guide-line, stroke_width: 0.5}
      - type: tip
        height: 18
        picture: pencil-ruler
        heading: Print at 100%
        words: >-
          Choose “actual size”, never “fit to page”. Print one sheet first, and measure the ruler in
          its margin.
      - type: tip
        if: two_sided
        height: 22
        picture: card-exchange
        heading: Try one two-sided sheet
        words: >-
          Hold it to the light. If the backs miss their fronts, **cardgen calibrate** measures the
          drift and corrects it. If your printer takes one side only, build with **--split** and
          turn the sheets by hand, or with **--layout fold**.
      - type: tip
        if: low_ink
        height: 18
        picture: ink-swirl
        heading: This kit is drawn for low ink
        words: Dark areas are left empty. For full colour, build it with **--ink full**.
      - type: tip
        if: full_ink
        height: 18
        picture: ink-swirl
        heading: Short of ink?
        words: Build with **--ink low**. Throughout the kit, dark areas are left empty and light letters turn dark.
      - type: tip
        height: 18
        picture: scissors
        heading: Cut from the front
        words: >-
          Line a steel rule up with the marks, and stop each cut short of the sheet’s edge so that
          the other marks stay. Thin paper does well in sleeves, in front of a spare playing card.
