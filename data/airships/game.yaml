format: 1
title: Airships
subtitle: Missions around the globe, in the year 1850
description: >-
  Captain a Victorian airship, fit her out with crew and machinery, and race your rivals
  to missions in every corner of the world.
credits:
  - An unofficial fan edition of Airships, from Warpspawn Games.
players: {min: 2, max: 4}
engine: airships
rules: rules.yaml

terms:
  trait: [Military, Exploration, Diplomacy, Transportation, Rescue, Speed]
  tag: [Ocean, Animals, Prisoners]
  region:
    India: {locations: [India]}
    Africa: {locations: [North Africa, South Africa]}
    Polar: {locations: [North Pole, South Pole]}
    North America: {locations: [North America]}

decks:
  missions:
    label: Missions
    cards: missions.yaml
    size: poker
    fields:
      location: {term: location}
      traits: {type: list, of: {term: trait}}
      tags: {type: list, of: {term: tag}, required: false}
      icon: {type: icon}
    expect: {total: 37}
  crew:
    label: Crew
    cards: crew.yaml
    size: poker
    deal: 5
    fields:
      bonuses: {type: map, keys: {term: [trait, tag, region]}, of: {type: integer, min: 1}}
      icon: {type: icon}
    expect: {total: 22}
  attachments:
    label: Attachments
    cards: attachments.yaml
    size: poker
    deal: 5
    fields:
      bonuses: {type: map, keys: {term: [trait, tag, region]}, of: {type: integer, min: 1}}
      icon: {type: icon}
    expect: {total: 28}

board: {size: a2 landscape, map: world.yaml}

variants:
  large-table:
    label: Large table
    description: A second copy of every crew and attachment card makes room for more captains.
    players: {max: 6}
    decks:
      crew: {multiply: 2, expect: {total: 44}}
      attachments: {multiply: 2, expect: {total: 56}}
