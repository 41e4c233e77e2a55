# The pieces of which each seat has one.
- {name: Crown, seat: Crown}
- {name: Anchor, seat: Anchor}
- {name: Star, seat: Star}
- {name: Key, seat: Key}
- {name: Lily, seat: Lily}
- {name: Bell, seat: Bell}
