- name: Indian Guide
  bonuses: {India: 4}
  icon: turban

- name: Aeronaut
  bonuses: {Speed: 4}
  icon: steampunk-goggles

- name: Diplomat
  bonuses: {Diplomacy: 4}
  icon: top-hat

- name: Scientist
  bonuses: {Exploration: 4}
  icon: microscope

- name: Naval Officer
  bonuses: {Military: 1, Rescue: 1, Ocean: 2}
  icon: captain-hat-profile

- name: Foreign Agent
  bonuses: {Military: 2, Diplomacy: 1, Rescue: 1}
  icon: spy

- name: Engineer
  bonuses: {Speed: 2, Transportation: 2}
  icon: gear-hammer

- name: Big Game Hunter
  bonuses: {Military: 1, Rescue: 2, Animals: 2}
  icon: blunderbuss

- name: Explorer
  bonuses: {Military: 1, Rescue: 1, Exploration: 2}
  icon: treasure-map

- name: Dilettante
  bonuses: {Exploration: 1, Diplomacy: 2, Rescue: 1}
  icon: wine-glass

- name: Adventuress
  bonuses: {Diplomacy: 2, Rescue: 1, Military: 1}
  icon: swordwoman

- name: Reporter
  bonuses: {Diplomacy: 2, Exploration: 2}
  icon: newspaper

- name: Inventor
  bonuses: {Exploration: 2, Rescue: 1, Speed: 1}
  icon: light-bulb

- name: Mechanic
  bonuses: {Speed: 2, Transportation: 1, Rescue: 1}
  icon: monkey-wrench

- name: Doctor
  bonuses: {Diplomacy: 2, Rescue: 2}
  icon: stethoscope

- name: African Guide
  bonuses: {Africa: 4}
  icon: baobab

- name: Eskimo Guide
  bonuses: {Polar: 4}
  icon: igloo

- name: Navigator
  bonuses: {Speed: 2, Rescue: 1, Exploration: 1}
  icon: ship-wheel

- name: Cowboy
  bonuses: {Military: 1, Rescue: 2, North America: 2}
  icon: western-hat

- name: Meteorologist
  bonuses: {Speed: 2, Exploration: 2}
  icon: windsock

- name: Marine Contingent
  bonuses: {Military: 3, Rescue: 1}
  icon: bayonet

- name: Army Sharpshooters
  bonuses: {Military: 4}
  icon: winchester-rifle
