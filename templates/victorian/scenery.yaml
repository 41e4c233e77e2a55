# Backdrops for a picture. `scenery` fills its box, and should be clipped by the frame around it.
#   place: sea, reef, ice, desert, jungle, savannah, mountains, meadow, city, clouds, saloon or works
#   sky:   day, dawn, dusk, storm or night

include: victorian/ornaments.yaml

components:
  heavens:
    params: {sky: day}
    let:
      tones: >-
        {{ {'day': ['#8dbcc6', '#d3e3d2', '#fbe9b4'], 'dawn': ['#a9b4d2', '#f3cfc0', '#fde7a8'],
            'dusk': ['#c9826f', '#f0b978', '#fce6a4'], 'storm': ['#66788a', '#a9b7b8', '#e9e3c6'],
            'night': ['#22365c', '#4d6c92', '#a9c6c4']}[sky] }}
      reach: "{{ parent.width + parent.height }}"
    elements:
      - {type: rect, if: ink == 'full', fill: {gradient: [[0, "{{ tones[0] }}"], [0.42, "{{ tones[1] }}"], [0.74, "{{ tones[2] }}"]]}}
      - type: rays
        if: ink == 'full' and sky not in ('storm', 'night')
        box: ["{{ parent.width / 2 - reach }}", "{{ parent.height * 0.74 - reach }}", "{{ 2 * reach }}", "{{ 2 * reach }}"]
        color: "#fffbe845"
      - type: rect
        box: [0, 0, 100%, "{{ '100%' if ink == 'full' else '30%' }}"]
        fill: {hatch: "{{ tones[0] | darken(0.3) | alpha(0.3) }}", width: 0.2, spacing: "{{ 0.55 if ink == 'full' else 0.9 }}"}
      - {type: rect, if: sky == 'storm' and ink == 'full', fill: {hatch: "#ffffff70", width: 0.25, spacing: 1.7, angle: -68}}
      - type: polygon
        if: sky == 'night'
        for: n in range(22)
        let: {side: "{{ 0.8 + n % 3 * 0.45 }}"}
        box: ["{{ n * 37 % 97 }}%", "{{ 2 + n * n * 7 % 47 }}%", "{{ side }}", "{{ side }}"]
        sides: 4
        star: 0.35
        fill: "{{ '#fdf3c8' if ink == 'full' else 'brass' }}"

  # One plane of a landscape: `d` is its skyline, from left to right across a square of 100.
  land:
    params: {d: , tint: , angle: 0}
    let: {outline: "{{ d }} L 104 104 L -4 104 Z"}
    elements:
      - type: path
        view: [0, 0, 100, 100]
        fit: stretch
        d: "{{ outline }}"
        fill: "{{ tint if ink == 'full' else 'white' }}"
        stroke: "{{ tint | darken(0.55) }}"
        stroke_width: 0.35
        join: round
      - type: path
        view: [0, 0, 100, 100]
        fit: stretch
        d: "{{ outline }}"
        fill: {hatch: "{{ tint | darken(0.24) }}", width: 0.2, spacing: "{{ 0.6 if ink == 'full' else 1.1 }}", angle: "{{ angle }}"}

  # Silhouettes, each [x, foot, height] in hundredths of the scene.
  props:
    params: {name: , tint: , at: }
    elements:
      - type: icon
        for: x, foot, tall in at
        let: {side: "{{ parent.height * tall / 100 }}"}
        box: ["{{ parent.width * x / 100 - side / 2 }}", "{{ parent.height * foot / 100 - side }}", "{{ side }}", "{{ side }}"]
        flip: "{{ 'x' if loop.index is even else '' }}"
        name: "{{ name }}"
        color: "{{ tint if ink == 'full' else tint | lighten(0.6) }}"

  swell:
    params: {level: , tint: , shift: 0}
    elements:
      - type: land
        tint: "{{ tint }}"
        d: "M {{ -14 + shift }} {{ level }} {% for n in range(12) %} q 6 4.5 10 0 {% endfor %}"

  peaks:
    params: {tint: , shade: }
    elements:
      - {type: land, tint: "{{ tint }}", angle: -50, d: M -4 62 L 7 42 13 52 19 47 29 62 42 50 50 58 63 38 71 52 77 47 83 56 92 40 104 60}
      - type: path
        view: [0, 0, 100, 100]
        fit: stretch
        fill: "{{ shade if ink == 'full' else shade | lighten(0.7) }}"
        d: >-
          M 7 42 L 13 52 11 56 16 72 8 60 9 52 Z M 19 47 L 29 62 32 74 21 60 22 56 Z M 42 50 L 50 58 53 72 43 61 Z
          M 63 38 L 71 52 69 56 76 74 63 58 65 50 Z M 92 40 L 104 60 104 74 92 58 94 51 Z M 77 47 L 83 56 84 66 78 57 Z

  sea:
    elements:
      - {type: land, tint: "#8db9bb", d: M -4 68 L 104 68}
      - {type: swell, level: 74, tint: "#70a6af"}
      - {type: swell, level: 82, tint: "#56919f", shift: 5}
      - {type: swell, level: 91, tint: "#417b8f"}

  reef:
    elements:
      - {type: props, name: palm-tree, tint: "#4f7a4c", at: [[8, 50, 24], [15, 50, 17]]}
      - {type: land, tint: "#e8d198", d: M -4 48 Q 12 44 28 53 L 104 53}
      - {type: swell, level: 50, tint: "#9ad0c6"}
      - {type: swell, level: 62, tint: "#74bab7", shift: 5}
      - {type: land, tint: "#e3cb94", angle: -12, d: M -4 88 Q 20 80 48 87 T 104 85}
      - {type: props, name: tropical-fish, tint: "#2f6f7c", at: [[7, 78, 10], [64, 76, 9], [90, 80, 9]]}

  ice:
    elements:
      - {type: peaks, tint: "#f7fafa", shade: "#a9c5d8"}
      - {type: land, tint: "#6f9fb5", d: M -4 70 L 104 70}
      - {type: land, tint: "#c5dae4", angle: 90, d: M -4 76 L 10 73 24 76 40 74 56 78 66 75 82 79 104 74}
      - {type: land, tint: "#f6f9f8", angle: -6, d: M -4 81 L 14 78 30 81 52 80 70 84 86 82 104 85}

  desert:
    elements:
      - {type: land, tint: "#dcae72", d: M -4 72 L 0 72 9 55 19 72 52 72 64 50 75 69 82 58 91 72 104 72}
      - type: path
        view: [0, 0, 100, 100]
        fit: stretch
        d: M 9 55 L 19 72 12 72 Z M 64 50 L 77 72 67 72 Z M 82 58 L 91 72 84 72 Z
        fill: "{{ '#b07f4c' if ink == 'full' else '#ead9c6' }}"
      - {type: land, tint: "#efd08d", angle: 8, d: M -4 72 Q 14 66 36 72 T 72 71 T 104 70}
      - {type: props, name: palm-tree, tint: "#77793c", at: [[94, 82, 22], [4, 80, 17]]}
      - {type: land, tint: "#e2b669", angle: -10, d: M -4 80 Q 20 88 50 80 T 104 82}

  jungle:
    elements:
      - {type: land, tint: "#a3bf9c", angle: -35, d: M -4 60 Q 10 42 26 56 T 54 54 T 80 54 T 104 50}
      - {type: props, name: palm-tree, tint: "#5d8a5a", at: [[18, 72, 34], [62, 72, 36], [82, 70, 28]]}
      - {type: land, tint: "#6f9e62", angle: 30, d: "M -4 70 {% for n in range(6) %} q 4 -10 9 -2 q 5 -7 9 2 {% endfor %}"}
      - {type: props, name: palm-tree, tint: "#2f5d3b", at: [[2, 86, 62], [98, 86, 54]]}
      - {type: land, tint: "#4f8049", angle: -20, d: M -4 82 Q 24 76 50 82 T 104 80}
      - {type: props, name: fern, tint: "#27502f", at: [[6, 100, 24], [92, 100, 24]]}

  savannah:
    elements:
      - {type: land, tint: "#bca5a0", angle: -40, d: M -4 68 L 6 60 20 60 27 68 48 68 58 54 74 53 86 66 104 69}
      - {type: land, tint: "#dcc377", d: M -4 72 Q 40 69 104 72}
      - {type: props, name: baobab, tint: "#6c6238", at: [[7, 77, 27], [66, 75, 15], [92, 78, 24]]}
      - {type: land, tint: "#c6ab58", angle: 80, d: M -4 83 Q 30 78 60 83 T 104 81}
      - {type: props, name: high-grass, tint: "#7d7030", at: [[5, 96, 13], [60, 96, 10], [90, 96, 13]]}

  mountains:
    elements:
      - {type: peaks, tint: "#eceaf0", shade: "#9a97b5"}
      - {type: land, tint: "#8f9c9c", angle: 40, d: M -4 62 L 8 68 18 64 34 76 52 68 62 72 78 63 90 69 104 62}
      - {type: props, name: pine-tree, tint: "#37573f", at: [[3, 84, 28], [11, 84, 19], [88, 84, 20], [96, 84, 28]]}
      - {type: land, tint: "#7f9868", angle: -15, d: M -4 80 Q 24 84 50 82 T 104 80}

  meadow:
    elements:
      - {type: land, tint: "#adbdb0", angle: -25, d: M -4 66 Q 12 54 32 65 T 68 62 T 104 64}
      - {type: land, tint: "#b2c283", angle: 14, d: M -4 74 Q 22 66 52 73 T 104 70}
      - {type: props, name: oak, tint: "#53773f", at: [[5, 80, 20], [66, 77, 12], [94, 79, 19]]}
      - {type: land, tint: "#8aab62", angle: -10, d: M -4 81 Q 30 77 58 82 T 104 80}

  city:
    elements:
      - type: land
        tint: "#bdb2bb"
        angle: 90
        d: >-
          M -4 62 H 3 V 52 L 5.5 38 8 52 V 62 H 16 V 57 H 26 V 64 H 38 V 56 H 52 V 62 H 57 V 55 Q 57 46 62 45 V 40 H 63 V 45
          Q 68 46 68 55 V 62 H 76 V 46 H 78 V 60 H 88 V 50 L 91 42 94 50 V 62 H 104
      - type: land
        tint: "#a08b88"
        d: "M -4 72 {% for n in range(5) %} v -4 l 4 -5 4 5 v 3 h 3 v -8 h 1.5 v 3 h 6 l 2 4 v 2 h 2 {% endfor %}"
      - {type: land, tint: "#d6c7a6", d: M -4 80 L 104 80}

  clouds:
    elements:
      - {type: image, box: [-18%, 52%, 62%, 26%], src: victorian/art/cloud-1.svg}
      - {type: image, box: [56%, 56%, 62%, 26%], src: victorian/art/cloud-1.svg, flip: x}
      - {type: land, tint: "#f1ece0", d: "M -6 82 {% for n in range(5) %} c 1 -9 11 -9 13 -2 c 3 -5 9 -3 10 2 {% endfor %}"}
      - {type: land, tint: "#fffdf6", d: "M -14 93 {% for n in range(5) %} c 1 -9 12 -10 15 -2 c 3 -5 9 -3 10 2 {% endfor %}"}

  saloon:
    elements:
      - {type: rect, if: ink == 'full', fill: {radial: ["#f8e6c4", "#cf9c88"], center: [50%, 42%], radius: "{{ parent.width * 0.6 }}"}}
      - {type: rect, if: ink == 'full', fill: {hatch: "#9a4a3c26", width: 4, spacing: 4, angle: 90}}
      - {type: rect, fill: {hatch: "#9a4a3c70", width: 0.2, spacing: 2, angle: 90}}
      - {type: land, tint: "#b98a58", d: M -4 68 L 104 68}
      - {type: land, tint: "#96633c", angle: 90, d: M -4 71 L 104 71}
      - {type: rect, for: n in range(5), box: ["{{ 2 + n * 20 }}%", 74%, 16%, 9%], stroke: "#4d2f18", stroke_width: 0.35}
      - {type: land, tint: "#8e3a34", d: M -4 86 L 104 86}

  works:
    elements:
      - {type: rect, if: ink == 'full', fill: {radial: ["#f6e9c2", "#93a5a2"], center: [50%, 45%], radius: "{{ parent.width * 0.6 }}"}}
      - {type: rect, if: ink == 'full', fill: {hatch: "#3c4c4c40", width: 0.2, spacing: 0.55}}
      - {type: props, name: big-gear, tint: "#93a09a", at: [[8, 50, 38], [90, 76, 42], [80, 30, 26]]}
      - {type: props, name: cog, tint: "#b5a678", at: [[28, 22, 22], [6, 72, 24], [96, 38, 16]]}
      - {type: land, tint: "#b08e5e", d: M -4 78 L 104 78}
      - {type: line, for: "n in range(-4, 5)", from: ["{{ 50 + n * 11 }}%", 78%], to: ["{{ 50 + n * 18 }}%", 100%], stroke: "#5c4222", stroke_width: 0.3}

  scenery:
    params: {place: , sky: day}
    elements:
      - {type: heavens, if: "place not in ('saloon', 'works')", sky: "{{ sky }}"}
      - type: group
        if: place not in ('saloon', 'works') and sky != 'night'
        elements:
          - {type: image, box: [-3%, 14%, 27%, 13%], src: victorian/art/cloud-2.svg}
          - {type: image, box: [80%, 29%, 24%, 13%], src: victorian/art/cloud-1.svg}
      - {type: sea, if: place == 'sea'}
      - {type: reef, if: place == 'reef'}
      - {type: ice, if: place == 'ice'}
      - {type: desert, if: place == 'desert'}
      - {type: jungle, if: place == 'jungle'}
      - {type: savannah, if: place == 'savannah'}
      - {type: mountains, if: place == 'mountains'}
      - {type: meadow, if: place == 'meadow'}
      - {type: city, if: place == 'city'}
      - {type: clouds, if: place == 'clouds'}
      - {type: saloon, if: place == 'saloon'}
      - {type: works, if: place == 'works'}
