background: saffron
elements:
  - {type: icon, inset: 5, name: swap-bag, color: paper}
