# The booklet and its examples go by the `id` of a card that has one, so it may be renamed.

- name: Escort the Rajah
  id: escort-the-rajah
  location: India
  traits: [Diplomacy]
  icon: indian-palace
  tint: ivory
  scene: jungle
  sky: dawn
  flavour: "His Highness travels light: only the second-best elephant."

- name: Gupta Uprising
  id: gupta-uprising
  location: India
  traits: [Military]
  icon: crossed-sabres
  tint: steel
  scene: jungle
  sky: dusk
  flavour: Head Office asks what the grievance is. The list runs to nine volumes.

- name: Zulu Uprising
  location: South Africa
  traits: [Military]
  icon: tribal-shield
  tint: leather
  scene: savannah
  sky: dusk
  flavour: The general expects it over by luncheon. He has not met them.

- name: Boer Uprising
  location: South Africa
  traits: [Military]
  tags: [Prisoners]
  icon: lee-enfield
  tint: walnut
  scene: savannah
  flavour: Every farmer a marksman, and you in a very large balloon.

- name: Rescue Ocean Liner
  id: rescue-ocean-liner
  location: North Atlantic Ocean
  traits: [Rescue, Speed, Transportation]
  tags: [Ocean]
  icon: sinking-ship
  tint: iron
  scene: sea
  sky: storm
  flavour: The brochure said unsinkable. The brochure is now afloat.

- name: Explore Arctic Circle
  location: North Pole
  traits: [Exploration]
  tags: [Ocean]
  icon: polar-bear
  tint: snow
  scene: ice
  sky: dawn
  flavour: The bears take a keen interest in visiting men of science.

- name: Congo Expedition
  location: South Africa
  traits: [Exploration]
  tags: [Animals]
  icon: gorilla
  tint: iron
  scene: jungle
  flavour: He has been studying the naturalists for weeks.

- name: Rescue Mountaineers
  location: India
  traits: [Speed, Rescue]
  icon: mountain-climbing
  tint: stone
  scene: mountains
  sky: storm
  flavour: They climbed it because it was there. So, still, are they.

- name: Egyptology Expedition
  location: North Africa
  # As in the source, where it is probably a slip for Exploration.
  traits: [Speed, Rescue]
  icon: egyptian-sphinx
  tint: sand
  scene: desert
  sky: dusk
  flavour: The professor does not believe in curses. Do hurry.

- name: Explore Polynesia
  location: Indonesia
  traits: [Exploration]
  tags: [Ocean]
  icon: moai
  tint: stone
  scene: reef
  sky: dusk
  flavour: Discover islands that their navigators found a thousand years ago.

- name: Transport Convicts
  location: Australia
  traits: [Military, Transportation]
  tags: [Prisoners]
  icon: manacles
  tint: iron
  scene: sea
  sky: dusk
  flavour: Forty passengers, and not one has asked for a return ticket.

- name: Barrier Reef Expedition
  location: Australia
  traits: [Exploration]
  tags: [Ocean]
  icon: coral
  tint: coral
  scene: reef
  flavour: Captain Cook found it with his keel. Try to use your eyes.

- name: Galapagos Expedition
  id: galapagos-expedition
  location: North Pacific Ocean
  traits: [Exploration]
  icon: tortoise
  tint: moss
  scene: reef
  sky: dawn
  flavour: The specimens are making a run for it. Allow a fortnight.

- name: Race to the South Pole
  location: South Pole
  traits: [Speed]
  icon: penguin
  tint: slate
  scene: ice
  flavour: The reception committee has already dressed for dinner.

- name: Survey North Pole
  id: survey-north-pole
  location: North Pole
  traits: [Exploration]
  icon: sextant
  tint: gold
  scene: ice
  sky: night
  flavour: "Directions home: south."

- name: Survey South Pole
  id: survey-south-pole
  location: South Pole
  traits: [Exploration]
  icon: iceberg
  tint: frost
  scene: ice
  sky: dawn
  flavour: Eleven blank sheets, and every one of them accurate.

- name: Grand Safari
  location: South Africa
  traits: [Rescue]
  tags: [Animals]
  icon: elephant
  tint: stone
  scene: savannah
  sky: dawn
  flavour: His Lordship has found the elephants. Kindly fetch him down.

- name: Emergency Supplies
  location: South Pole
  traits: [Transportation, Speed, Rescue]
  icon: first-aid-kit
  tint: scarlet
  scene: ice
  sky: storm
  flavour: They can bear the cold, but the tea ran out on Tuesday.

- name: Cross the Himalayas
  location: India
  traits: [Speed]
  icon: peaks
  tint: frost
  scene: mountains
  sky: dawn
  flavour: Throw out the ballast. Then the piano. Then look hard at the pianist.

- name: Race the Orient Express
  location: Russia
  traits: [Speed]
  icon: steam-locomotive
  tint: moss
  scene: mountains
  sky: dusk
  flavour: It has a timetable. You have a following wind and no shame.

- name: Uprising in the Sudan
  location: North Africa
  traits: [Military]
  icon: camel
  tint: leather
  scene: desert
  flavour: The camel has read your orders, and declines.

- name: Deliver Medicines
  location: India
  traits: [Speed, Rescue]
  icon: round-bottom-flask
  tint: glass
  scene: jungle
  sky: storm
  flavour: Shake well before use. The monsoon will see to it.

- name: Deliver Food
  id: deliver-food
  location: North Africa
  traits: [Transportation]
  icon: flour
  tint: canvas
  scene: desert
  sky: dawn
  flavour: Twelve tons of flour. On no account let anybody sneeze.

- name: Race Monoplane
  location: North America
  traits: [Speed]
  icon: biplane
  tint: scarlet
  scene: clouds
  flavour: Heavier than air, and the cheat has brought a spare wing.

- name: Explore the Amazon
  location: South America
  traits: [Exploration]
  icon: toucan
  tint: amber
  scene: jungle
  sky: dawn
  flavour: Everything here bites, save the toucan, who presents a bill.

- name: Escort American President
  location: North America
  traits: [Speed, Diplomacy]
  icon: capitol
  tint: ivory
  scene: meadow
  flavour: He has promised to say only a few words. Provision for a month.

- name: Escort Russian Royalty
  location: Russia
  traits: [Diplomacy]
  icon: saint-basil-cathedral
  tint: coral
  scene: city
  sky: night
  flavour: Four grand dukes, and only one seat by the window.

- name: Escort Chinese Emperor
  location: China
  traits: [Diplomacy]
  icon: pagoda
  tint: scarlet
  scene: mountains
  flavour: The Son of Heaven would like to inspect the premises.

- name: Rescue Garrison
  location: North Africa
  traits: [Transportation, Military, Rescue]
  icon: military-fort
  tint: sand
  scene: desert
  sky: dusk
  flavour: They will hold to the last biscuit, which is also the last wall.

- name: Trapped Ice Breaker
  location: North Pole
  traits: [Speed, Rescue]
  tags: [Ocean]
  icon: ship-bow
  tint: scarlet
  scene: ice
  sky: dusk
  flavour: The ice was not informed of the arrangement.

- name: Chase South Sea Pirates
  location: South China Sea
  traits: [Military]
  tags: [Ocean]
  icon: pirate-flag
  tint: ivory
  scene: sea
  sky: dusk
  flavour: They keep a sharp lookout in every direction but up.

- name: Japanese Envoy
  id: japanese-envoy
  location: Japan
  traits: [Diplomacy]
  icon: shinto-shrine
  tint: scarlet
  scene: mountains
  sky: dawn
  flavour: His manners are faultless. You have six days to acquire some.

- name: Deliver Art Treasures
  location: Europe
  traits: [Diplomacy, Transportation]
  icon: mona-lisa
  tint: gold
  scene: clouds
  flavour: If she is not smiling on arrival, you have flown too fast.

- name: Transport National Treasure
  location: North America
  traits: [Diplomacy, Transportation]
  icon: open-treasure-chest
  tint: amber
  scene: meadow
  sky: dusk
  flavour: The crate is marked “Turnips”, and has a guard of sixty.

- name: Afghan Rebels
  id: afghan-rebels
  location: Middle East
  traits: [Military]
  icon: musket
  tint: walnut
  scene: mountains
  sky: dusk
  flavour: Several empires have called. None has cared to stay.

- name: French Prime Minister
  location: Europe
  traits: [Diplomacy]
  icon: arc-triomphe
  tint: sand
  scene: city
  flavour: Make haste, or it will be a different one.

- name: Rescue Political Dissident
  location: Europe
  traits: [Speed, Rescue]
  icon: imprisoned
  tint: steel
  scene: city
  sky: storm
  flavour: He will come quietly, as soon as he has finished the pamphlet.
