# A sheet for the quick reference, mounted on the cover's cloth.
include: [victorian/theme.yaml, victorian/ornaments.yaml]
low_ink: own
elements:
  - {type: cloth, tone: crimson}
  - {type: mount, inset: 8.5, tone: crimson}
  - {type: corners, if: ink == 'full', inset: 10.6, side: 9}
