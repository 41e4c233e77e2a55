- name: Escort the Rajah
  location: India
  traits: [Diplomacy]
  icon: indian-palace

- name: Gupta Uprising
  location: India
  traits: [Military]
  icon: crossed-sabres

- name: Zulu Uprising
  location: South Africa
  traits: [Military]
  icon: tribal-shield

- name: Boer Uprising
  location: South Africa
  traits: [Military]
  tags: [Prisoners]
  icon: lee-enfield

- name: Rescue Ocean Liner
  location: North Atlantic Ocean
  traits: [Rescue, Speed, Transportation]
  tags: [Ocean]
  icon: sinking-ship

- name: Explore Arctic Circle
  location: North Pole
  traits: [Exploration]
  tags: [Ocean]
  icon: polar-bear

- name: Congo Expedition
  location: South Africa
  traits: [Exploration]
  tags: [Animals]
  icon: gorilla

- name: Rescue Mountaineers
  location: India
  traits: [Speed, Rescue]
  icon: mountain-climbing

- name: Egyptology Expedition
  location: North Africa
  # As in the source, where it is probably a slip for Exploration.
  traits: [Speed, Rescue]
  icon: egyptian-sphinx

- name: Explore Polynesia
  location: Indonesia
  traits: [Exploration]
  tags: [Ocean]
  icon: moai

- name: Transport Convicts
  location: Australia
  traits: [Military, Transportation]
  tags: [Prisoners]
  icon: manacles

- name: Barrier Reef Expedition
  location: Australia
  traits: [Exploration]
  tags: [Ocean]
  icon: coral

- name: Galapagos Expedition
  location: North Pacific Ocean
  traits: [Exploration]
  icon: tortoise

- name: Race to the South Pole
  location: South Pole
  traits: [Speed]
  icon: penguin

- name: Survey North Pole
  location: North Pole
  traits: [Exploration]
  icon: sextant

- name: Survey South Pole
  location: South Pole
  traits: [Exploration]
  icon: iceberg

- name: Grand Safari
  location: South Africa
  traits: [Rescue]
  tags: [Animals]
  icon: elephant

- name: Emergency Supplies
  location: South Pole
  traits: [Transportation, Speed, Rescue]
  icon: first-aid-kit

- name: Cross the Himalayas
  location: India
  traits: [Speed]
  icon: mountains

- name: Race the Orient Express
  location: Russia
  traits: [Speed]
  icon: steam-locomotive

- name: Uprising in the Sudan
  location: North Africa
  traits: [Military]
  icon: camel

- name: Deliver Medicines
  location: India
  traits: [Speed, Rescue]
  icon: round-bottom-flask

- name: Deliver Food
  location: North Africa
  traits: [Transportation]
  icon: flour

- name: Race Monoplane
  location: North America
  traits: [Speed]
  icon: biplane

- name: Explore the Amazon
  location: South America
  traits: [Exploration]
  icon: toucan

- name: Escort American President
  location: North America
  traits: [Speed, Diplomacy]
  icon: capitol

- name: Escort Russian Royalty
  location: Russia
  traits: [Diplomacy]
  icon: saint-basil-cathedral

- name: Escort Chinese Emperor
  location: China
  traits: [Diplomacy]
  icon: pagoda

- name: Rescue Garrison
  location: North Africa
  traits: [Transportation, Military, Rescue]
  icon: military-fort

- name: Trapped Ice Breaker
  location: North Pole
  traits: [Speed, Rescue]
  tags: [Ocean]
  icon: ship-bow

- name: Chase South Sea Pirates
  location: South China Sea
  traits: [Military]
  tags: [Ocean]
  icon: pirate-flag

- name: Japanese Envoy
  location: Japan
  traits: [Diplomacy]
  icon: shinto-shrine

- name: Deliver Art Treasures
  location: Europe
  traits: [Diplomacy, Transportation]
  icon: mona-lisa

- name: Transport National Treasure
  location: North America
  traits: [Diplomacy, Transportation]
  icon: open-treasure-chest

- name: Afghan Rebels
  location: Middle East
  traits: [Military]
  icon: musket

- name: French Prime Minister
  location: Europe
  traits: [Diplomacy]
  icon: arc-triomphe

- name: Rescue Political Dissident
  location: Europe
  traits: [Speed, Rescue]
  icon: imprisoned
