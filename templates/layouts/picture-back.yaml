# Its back turns the other way, so that both have their tops at the same edge of the card.
include: layouts/picture.yaml

elements:
  - type: whole
    picture: "{{ card.back }}"
    how: "{{ card.back_fit }}"
    margin: "{{ card.back_bleed }}"
    way: "{{ card.back_way }}"
    angle: -90
