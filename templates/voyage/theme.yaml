# Colours and type. With low ink the night is paper, and gold lettering is indigo.
low_ink: own

colors:
  midnight: "#191a45"
  indigo: "#34327a"
  gold: "#f3c969"
  bronze: "#8f5a1c"
  cream: "#fff6e2"
  night: "{{ 'midnight' if ink == 'full' else 'white' }}"
  gilt: "{{ 'gold' if ink == 'full' else 'indigo' }}"
  pale: "{{ 'cream' if ink == 'full' else 'midnight' }}"
  paper: "{{ 'cream' if ink == 'full' else 'white' }}"

let:
  lit: "{{ ink == 'full' }}"
  dusk: ["#2b2a72", "#b4508a", "#ffc47e"]

styles:
  middle: {align: center, valign: middle}
  title: {style: middle, font: Limelight, size: 15, min_size: 8, wrap: false, color: gilt}
  capitals: {style: middle, font: Jost, bold: true, case: upper, size: 6.5, min_size: 6, letter_spacing: 0.9, wrap: false, color: pale}
  prose: {font: Jost, size: 8.5, min_size: 7, leading: 9.8, color: midnight}
