# The world of Airships. Every point is [longitude, latitude]. The sheet is cut at 169 W,
# so longitudes run on past 180 to 191. docs/maps.md explains the keys.
# `extra: {article: the}` marks a name that takes "the" in a sentence.
projection: gall
extent: [-169, -78, 191, 84.5]

locations:
  North Pole:
    extra: {article: the}
    spot: [6, 79]
    label_size: 17
    label_at: [36, 82.7]
    ice: true
    claims: [[-169, 74.5, 191, 90]]
    waters:
      - [[-169, 90], [-169, 68], [-140, 69], [-120, 69], [-95, 72], [-75, 73], [-50, 71], [-22, 69],
         [0, 72.5], [25, 75], [55, 74], [75, 71], [130, 70], [170, 68], [191, 68], [191, 90]]
    emblem: polar-bear
    tint: "#9db4c8"
    countries: [Greenland]
  South Pole:
    extra: {article: the}
    spot: [14, -72]
    label_size: 17
    ice: true
    emblem: penguin
    tint: "#9db4c8"
    countries: [Antarctica]
  North Atlantic Ocean:
    extra: {article: the}
    spot: [-44, 33]
    label_lines: 3
    tint: "#b9d6d0"
    emblem: paddle-steamer
    waters:
      - [[-78, 0], [-77.5, 8], [-81, 8.4], [-85, 11], [-90, 15], [-95, 17], [-105, 25], [-110, 66], [-110, 90], [90, 90], [90, 62], [45, 58], [45, 34], [32.3, 30.4], [20, 0]]
  South Atlantic Ocean:
    extra: {article: the}
    spot: [-14, -26]
    tint: "#cfdfc6"
    emblem: shooner-sailboat
    waters:
      - [[-78, 0], [20, 0], [20, -90], [-68, -90], [-68, -55], [-70, -52], [-68, -20]]
  Indian Ocean:
    extra: {article: the}
    spot: [76, -21]
    label_lines: 2
    tint: "#bed4d6"
    emblem: giant-squid
    waters:
      - [[20, 0], [32.3, 30.4], [45, 34], [99, 25], [99, 9], [103, 2], [104, -4], [110, -7.3], [125, -9], [142, -8], [142, -12], [146.5, -38], [146.5, -90], [20, -90]]
  North Pacific Ocean:
    extra: {article: the}
    spot: [-134, 24]
    label_lines: 3
    tint: "#bcd6d8"
    claims: [[-162, 18, -154, 23]]  # Hawaii
    emblem: sperm-whale
    waters:
      - [[-169, 0], [-78, 0], [-77.5, 8], [-81, 8.4], [-85, 11], [-90, 15], [-95, 17], [-105, 25], [-110, 66], [-169, 66]]
      - [[191, 0], [191, 66], [135, 66], [127, 40], [129, 33], [131, 31], [149, 23], [149, 0]]
  South Pacific Ocean:
    extra: {article: the}
    spot: [-102, -14]
    label_lines: 3
    tint: "#c8dcca"
    emblem: sea-serpent
    waters:
      - [[-169, 0], [-78, 0], [-68, -20], [-70, -52], [-68, -55], [-68, -90], [-169, -90]]
      - [[191, 0], [142, 0], [142, -12], [146.5, -38], [146.5, -90], [191, -90]]
  South China Sea:
    extra: {article: the}
    spot: [129, 16]
    label_at: [137.5, 4.5]
    label_size: 10.5
    label_lines: 2
    tint: "#a6cbbd"
    emblem: galleon
    waters:
      - [[99, 25], [99, 9], [103, 2], [104, -4], [110, -7.3], [125, -9], [142, -8], [142, 0], [149, 0], [149, 23], [131, 31], [129, 33], [127, 40], [120, 45]]
  Australia:
    spot: [134, -25]
    emblem: kangaroo
    tint: "#d9808a"
    countries: [Australia, New Zealand]
  Indonesia:
    spot: [112, -4]
    emblem: palm-tree
    tint: "#a283b8"
    countries: [Indonesia, Papua New Guinea, Timor-Leste]
  India:
    spot: [78, 20]
    emblem: indian-palace
    tint: "#d9707c"
    countries: [India, Pakistan, Nepal, Bhutan, Bangladesh, Sri Lanka, Myanmar, Siachen Glacier]
  China:
    spot: [107, 37]
    label_size: 15
    emblem: pagoda
    tint: "#e6c24e"
    countries: [China, Mongolia, Taiwan, North Korea, South Korea, Hong Kong, Macao]
  Japan:
    spot: [157, 38]
    points_to: [141.3, 39.5]
    emblem: shinto-shrine
    tint: "#d9643f"
    countries: [Japan]
  Russia:
    spot: [82, 57]
    label_size: 24
    label_at: [110, 65]
    emblem: saint-basil-cathedral
    tint: "#93b366"
    countries: [Russia, Kazakhstan, Uzbekistan, Turkmenistan, Kyrgyzstan, Tajikistan, Finland, Ukraine, Belarus, Estonia, Latvia, Lithuania, Georgia, Armenia, Azerbaijan]
  Middle East:
    extra: {article: the}
    spot: [45, 27]
    emblem: camel
    tint: "#e08f52"
    countries: [Turkey, Cyprus, N. Cyprus, Syria, Lebanon, Israel, Palestine, Jordan, Iraq, Iran, Afghanistan, Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar, Kuwait, Bahrain]
  North Africa:
    spot: [17, 18]
    label_size: 14
    label_lines: 2
    emblem: egyptian-sphinx
    tint: "#e3bd4e"
    countries: [Morocco, Algeria, Tunisia, Libya, Egypt, Somalia, Cameroon]
  South Africa:
    spot: [24, -12]
    emblem: elephant
    tint: "#d9808a"
    countries: [Kenya, Uganda, Dem. Rep. Congo, Congo, Gabon, Eq. Guinea]
  Europe:
    spot: [19, 51]
    emblem: arc-triomphe
    tint: "#a283b8"
  United Kingdom:
    extra: {article: the}
    spot: [-24.5, 55]
    label_lines: 2
    points_to: [-9.3, 53.5]
    emblem: imperial-crown
    tint: "#d04a56"
    countries: [United Kingdom, Ireland, Isle of Man]
  North America:
    spot: [-101, 47]
    label_at: [-107, 57.6]
    label_size: 16
    emblem: bison
    tint: "#e3bd4e"
    countries: [Canada, United States of America]
  Central America:
    spot: [-98, 17]
    emblem: mayan-pyramid
    tint: "#df8a55"
    countries: [Mexico, Panama]
  South America:
    spot: [-59, -11]
    label_size: 13.5
    emblem: toucan
    tint: "#86ad5c"
    countries: [Colombia, Venezuela]

fallback_boxes:
  - {location: Europe, box: [-25, 34.5, 40, 74]}
  - {location: North Africa, box: [-26, 4, 52, 34]}
  - {location: South Africa, box: [5, -36, 59, 4]}
  - {location: Central America, box: [-118, 11.5, -59, 28]}
  - {location: Central America, box: [-93, 7, -77, 12]}
  - {location: South America, box: [-82, -57, -34, 11.5]}
  - {location: Indonesia, box: [94, -11, 156, 23]}
  - {location: North America, box: [-169, 30, -50, 74]}

routes:  # each runs both ways
  - {between: [North Pole, North America], via: [[-60, 71]]}
  - {between: [North Pole, North Atlantic Ocean], via: [[-26, 69.5], [-52, 55]]}
  - {between: [North Pole, Europe]}
  - {between: [North Pole, Russia]}
  - {between: [North Pole, North Pacific Ocean], via: [[-50, 82.3], [-114, 74], [-128, 48]]}
  - {between: [South Pole, South Pacific Ocean], via: [[-40, -72], [-80, -66], [-98, -44]]}
  - {between: [South Pole, South Atlantic Ocean], bend: 0.05}
  - {between: [South Pole, Indian Ocean], bend: -0.12}
  - {between: [North Atlantic Ocean, North America]}
  - {between: [North Atlantic Ocean, Central America]}
  - {between: [North Atlantic Ocean, South America]}
  - {between: [North Atlantic Ocean, South Atlantic Ocean], bend: 0.05}
  - {between: [North Atlantic Ocean, North Africa]}
  - {between: [North Atlantic Ocean, Europe]}
  - {between: [North Atlantic Ocean, United Kingdom]}
  - {between: [South Atlantic Ocean, South America]}
  - {between: [South Atlantic Ocean, South Africa]}
  - {between: [South Atlantic Ocean, North Africa]}
  - {between: [South Atlantic Ocean, Indian Ocean], via: [[12, -38], [44, -38]]}
  - {between: [South Atlantic Ocean, South Pacific Ocean], via: [[-36, -49], [-66, -58.5], [-84, -42]]}
  - {between: [Indian Ocean, South Africa]}
  - {between: [Indian Ocean, Middle East]}
  - {between: [Indian Ocean, India]}
  - {between: [Indian Ocean, Indonesia], bend: -0.05}
  - {between: [Indian Ocean, Australia]}
  - {between: [Indian Ocean, North Africa]}
  - {between: [North Pacific Ocean, North America]}
  - {between: [North Pacific Ocean, Central America]}
  - {between: [North Pacific Ocean, South Pacific Ocean]}
  - {between: [South Pacific Ocean, South America]}
  - {between: [South China Sea, China]}
  - {between: [South China Sea, Japan], bend: -0.12}
  - {between: [South China Sea, Indonesia]}
  - {between: [Australia, Indonesia]}
  - {between: [India, China]}
  - {between: [India, Middle East]}
  - {between: [China, Russia]}
  - {between: [China, Japan], bend: -0.11}
  - {between: [Russia, Japan], bend: 0.02}
  - {between: [Russia, Europe]}
  - {between: [Russia, Middle East]}
  - {between: [Middle East, Europe]}
  - {between: [Middle East, North Africa]}
  - {between: [Europe, North Africa]}
  - {between: [Europe, United Kingdom], via: [[-3, 58]]}
  - {between: [North Africa, South Africa]}
  - {between: [North America, Central America]}
  - {between: [Central America, South America]}
  - {between: [Indonesia, India]}
  - {between: [Indonesia, China]}
  - {between: [North Pacific Ocean, Russia], wraps: true, wraps_at: 53, via: [[-143, 41], [130, 59]]}
  - {between: [North Pacific Ocean, Japan], wraps: true, wraps_at: 31}
  - {between: [North Pacific Ocean, South China Sea], wraps: true, wraps_at: 11}
  - {between: [South Pacific Ocean, Indonesia], wraps: true, wraps_at: -5}
  - {between: [South Pacific Ocean, Australia], wraps: true, wraps_at: -22}

mountains:
  - [[-152, 63], [-135, 61.5], [-122, 54], [-114, 46], [-107, 37]]  # Rockies
  - [[-122, 43], [-118, 36]]
  - [[-85, 35], [-76, 42]]  # Appalachians
  - [[-75, 5], [-77, -6], [-69, -17], [-68.5, -30], [-71, -45]]  # Andes
  - [[-6, 31.5], [6, 35]]  # Atlas
  - [[38, 12], [37, 4], [34, -4]]
  - [[26, -31.5], [30, -26]]
  - [[8, 61], [14, 65], [19, 68]]
  - [[58, 53], [59, 61], [63, 66]]  # Urals
  - [[47, 37], [56, 29.5]]
  - [[68, 35], [76, 35.5], [83, 29.5], [94, 28.5]]  # Himalaya
  - [[76, 41.5], [86, 44], [90, 50], [99, 52]]
  - [[135, 68], [143, 65], [158, 65]]
  - [[145, -19], [150, -28], [148, -35]]

names:
  - {text: Perpetual Ice, at: [128, 81.3], size: 12, tracking: 2}
  - {text: Polar Sea, at: [-148, 79], size: 12, tracking: 2}
  - {text: Greenland, at: [-42, 78.6], size: 9, tracking: 0.8, angle: -8}
  - {text: Spitzbergen, at: [29, 76.6], size: 7}
  - {text: Nova Zembla, at: [62, 78], size: 7, angle: -18}
  - {text: Iceland, at: [-7, 65]}
  - {text: Russian America, at: [-151, 68.3], size: 8}
  - {text: Labrador, at: [-70, 53.5], size: 7}
  - {text: Bermuda, at: [-66, 35], size: 7}
  - {text: Azores, at: [-22, 35.2], size: 7}
  - {text: West Indies, at: [-69, 14.6], size: 7}
  - {text: Sandwich Is., at: [-158, 25.5]}
  - {text: Galapagos Is., at: [-99, 2.2]}
  - {text: Society Is., at: [-150, -14]}
  - {text: Brazil, at: [-43, -8], size: 9, tracking: 0.6}
  - {text: Patagonia, at: [-56.5, -43]}
  - {text: Cape Horn, at: [-55, -54.6]}
  - {text: Sahara or Great Desert, at: [6, 28.3], size: 8}
  - {text: Guinea, at: [-7, 9], size: 8}
  - {text: C. of Good Hope, at: [33, -36], size: 7}
  - {text: Madagascar, at: [55, -26], size: 7}
  - {text: Desolation I., at: [75, -46.5], size: 7}
  - {text: Siberia, at: [106, 70.5], size: 11, tracking: 3}
  - {text: Tartary, at: [70, 45], size: 9, tracking: 1}
  - {text: "Arabian\nSea", at: [66, 8], size: 7}
  - {text: Ceylon, at: [84, 3], size: 7}
  - {text: Behring Sea, at: [178, 57.5]}
  - {text: Coral Sea, at: [157, -16]}
  - {text: Feejee Is., at: [180, -13]}
  - {text: "Van Diemen’s Land", at: [133, -43]}
  - {text: New Zealand, at: [162, -39.5]}
  - {text: Equator, at: [-135, 1.6], size: 8, tracking: 1.2}
  - {text: Equator, at: [165, 1.6], size: 8, tracking: 1.2}
  - {text: Tropic of Capricorn, at: [97, -25.3], size: 7}
  - {text: Antarctic Circle, at: [-22, -65.7], size: 7}
  - {text: Unexplored Regions, at: [48, -76], size: 9, tracking: 1.5}
