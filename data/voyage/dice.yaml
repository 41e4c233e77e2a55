# Each six faces make a cube. A face shows what rules.event_die gives for its `roll`.
- {id: a1, roll: 1}
- {id: a2, roll: 2}
- {id: a3, roll: 3}
- {id: a4, roll: 4}
- {id: a5, roll: 5}
- {id: a6, roll: 6}

- {id: b1, roll: 1}
- {id: b2, roll: 2}
- {id: b3, roll: 3}
- {id: b4, roll: 4}
- {id: b5, roll: 5}
- {id: b6, roll: 6}

- {id: c1, roll: 1}
- {id: c2, roll: 2}
- {id: c3, roll: 3}
- {id: c4, roll: 4}
- {id: c5, roll: 5}
- {id: c6, roll: 6}

- {id: d1, roll: 1}
- {id: d2, roll: 2}
- {id: d3, roll: 3}
- {id: d4, roll: 4}
- {id: d5, roll: 5}
- {id: d6, roll: 6}

- {id: e1, roll: 1}
- {id: e2, roll: 2}
- {id: e3, roll: 3}
- {id: e4, roll: 4}
- {id: e5, roll: 5}
- {id: e6, roll: 6}

- {id: f1, roll: 1}
- {id: f2, roll: 2}
- {id: f3, roll: 3}
- {id: f4, roll: 4}
- {id: f5, roll: 5}
- {id: f6, roll: 6}
