# The front of a card from a folder of finished pictures.
components:
  whole:
    params: {picture: , how: , margin: , way: , angle: }
    let:
      shift: "{{ (parent.width - parent.height) / 2 if way == 'turned' else 0 }}"
    elements:
      - type: image
        src: "{{ picture }}"
        fit: "{{ how }}"
        bleed: "{{ margin }}"
        box:
          - "{{ shift }}"
          - "{{ -shift }}"
          - "{{ parent.width - 2 * shift }}"
          - "{{ parent.height + 2 * shift }}"
        rotate: "{{ angle if way == 'turned' else 0 }}"

elements:
  - type: whole
    picture: "{{ card.front }}"
    how: "{{ card.front_fit }}"
    margin: "{{ card.front_bleed }}"
    way: "{{ card.front_way }}"
    angle: 90
