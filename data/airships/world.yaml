# The world of Airships. Every point is [longitude, latitude]. The sheet is cut at 169 W,
# so longitudes run on past 180 to 191. docs/maps.md explains the keys.
locations:
  North Pole:
    spot: [2, 81.5]
    emblem: polar-bear
    tint: "#9db4c8"
    countries: [Greenland]
  South Pole:
    spot: [20, -75]
    emblem: penguin
    tint: "#9db4c8"
    countries: [Antarctica]
  North Atlantic Ocean:
    spot: [-42, 34]
    emblem: paddle-steamer
    waters:
      - [[-78, 0], [-77.5, 8], [-81, 8.4], [-85, 11], [-90, 15], [-95, 17], [-105, 25], [-110, 66], [-110, 90], [45, 90], [45, 40], [32, 30], [20, 0]]
  South Atlantic Ocean:
    spot: [-14, -27]
    emblem: shooner-sailboat
    waters:
      - [[-78, 0], [20, 0], [20, -90], [-68, -90], [-68, -55], [-70, -52], [-68, -20]]
  Indian Ocean:
    spot: [76, -22]
    emblem: giant-squid
    waters:
      - [[20, 0], [32, 30], [45, 40], [99, 25], [99, 9], [103, 2], [104, -4], [110, -7.3], [125, -9], [142, -8], [142, -12], [146.5, -38], [146.5, -90], [20, -90]]
  North Pacific Ocean:
    spot: [-134, 29]
    emblem: sperm-whale
    waters:
      - [[-169, 0], [-78, 0], [-77.5, 8], [-81, 8.4], [-85, 11], [-90, 15], [-95, 17], [-105, 25], [-110, 66], [-169, 66]]
      - [[191, 0], [191, 66], [135, 66], [127, 40], [129, 33], [131, 31], [142, 24], [142, 0]]
  South Pacific Ocean:
    spot: [-104, -13]
    emblem: sea-serpent
    waters:
      - [[-169, 0], [-78, 0], [-68, -20], [-70, -52], [-68, -55], [-68, -90], [-169, -90]]
      - [[191, 0], [142, 0], [142, -12], [146.5, -38], [146.5, -90], [191, -90]]
  South China Sea:
    spot: [117, 16]
    emblem: galleon
    waters:
      - [[99, 25], [99, 9], [103, 2], [104, -4], [110, -7.3], [125, -9], [142, -8], [142, 24], [131, 31], [129, 33], [127, 40], [120, 45]]
  Australia:
    spot: [133, -21]
    emblem: kangaroo
    tint: "#d9808a"
    countries: [Australia, New Zealand]
  Indonesia:
    spot: [114, -2]
    emblem: palm-tree
    tint: "#a283b8"
    countries: [Indonesia, Papua New Guinea, Timor-Leste]
  India:
    spot: [78, 17]
    emblem: indian-palace
    tint: "#d9707c"
    countries: [India, Pakistan, Nepal, Bhutan, Bangladesh, Sri Lanka, Myanmar, Siachen Glacier]
  China:
    spot: [108, 31]
    emblem: pagoda
    tint: "#e6c24e"
    countries: [China, Mongolia, Taiwan, North Korea, South Korea, Hong Kong, Macao]
  Japan:
    spot: [149, 36]
    emblem: shinto-shrine
    tint: "#d9643f"
    countries: [Japan]
  Russia:
    spot: [84, 57]
    emblem: saint-basil-cathedral
    tint: "#93b366"
    countries: [Russia, Kazakhstan, Uzbekistan, Turkmenistan, Kyrgyzstan, Tajikistan, Finland, Ukraine, Belarus, Estonia, Latvia, Lithuania, Georgia, Armenia, Azerbaijan]
  Middle East:
    spot: [45, 28]
    emblem: camel
    tint: "#e08f52"
    countries: [Turkey, Cyprus, N. Cyprus, Syria, Lebanon, Israel, Palestine, Jordan, Iraq, Iran, Afghanistan, Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar, Kuwait, Bahrain]
  North Africa:
    spot: [17, 19]
    emblem: egyptian-sphinx
    tint: "#e3bd4e"
    countries: [Morocco, Algeria, Tunisia, Libya, Egypt, Somalia, Cameroon]
  South Africa:
    spot: [24, -7]
    emblem: elephant
    tint: "#d9808a"
    countries: [Kenya, Uganda, Dem. Rep. Congo, Congo, Gabon, Eq. Guinea]
  Europe:
    spot: [20, 47]
    emblem: arc-triomphe
    tint: "#a283b8"
  United Kingdom:
    spot: [-18, 55]
    emblem: imperial-crown
    tint: "#d04a56"
    countries: [United Kingdom, Ireland, Isle of Man]
  North America:
    spot: [-100, 44]
    emblem: bison
    tint: "#e3bd4e"
    countries: [Canada, United States of America]
  Central America:
    spot: [-101, 21]
    emblem: mayan-pyramid
    tint: "#df8a55"
    countries: [Mexico, Panama]
  South America:
    spot: [-63, -10]
    emblem: toucan
    tint: "#86ad5c"
    countries: [Colombia, Venezuela]

fallback_boxes:
  - {location: North Pole, box: [-169, 74, 191, 90]}
  - {location: Europe, box: [-25, 34.5, 40, 74]}
  - {location: North Africa, box: [-26, 4, 52, 34]}
  - {location: South Africa, box: [5, -36, 59, 4]}
  - {location: Central America, box: [-118, 11.5, -59, 28]}
  - {location: Central America, box: [-93, 7, -77, 12]}
  - {location: South America, box: [-82, -57, -34, 11.5]}
  - {location: Indonesia, box: [94, -11, 156, 23]}
  - {location: North America, box: [-169, 30, -50, 74]}

routes:  # each runs both ways
  - {between: [North Pole, North America]}
  - {between: [North Pole, North Atlantic Ocean], via: [[-30, 70], [-48, 55]]}
  - {between: [North Pole, Europe]}
  - {between: [North Pole, Russia]}
  - {between: [North Pole, North Pacific Ocean], via: [[-100, 85.5], [-168, 77], [-168.5, 58]]}
  - {between: [South Pole, South Pacific Ocean], via: [[-45, -76], [-87, -67], [-91, -38]]}
  - {between: [South Pole, South Atlantic Ocean]}
  - {between: [South Pole, Indian Ocean]}
  - {between: [North Atlantic Ocean, North America]}
  - {between: [North Atlantic Ocean, Central America]}
  - {between: [North Atlantic Ocean, South America]}
  - {between: [North Atlantic Ocean, South Atlantic Ocean], via: [[-19, 20], [-26, 0]]}
  - {between: [North Atlantic Ocean, North Africa]}
  - {between: [North Atlantic Ocean, Europe]}
  - {between: [North Atlantic Ocean, United Kingdom]}
  - {between: [South Atlantic Ocean, South America]}
  - {between: [South Atlantic Ocean, South Africa]}
  - {between: [South Atlantic Ocean, North Africa]}
  - {between: [South Atlantic Ocean, Indian Ocean], via: [[8, -44], [48, -43]]}
  - {between: [South Atlantic Ocean, South Pacific Ocean], via: [[-52, -59], [-80, -60], [-80, -30]]}
  - {between: [Indian Ocean, South Africa]}
  - {between: [Indian Ocean, Middle East]}
  - {between: [Indian Ocean, India]}
  - {between: [Indian Ocean, Indonesia]}
  - {between: [Indian Ocean, Australia]}
  - {between: [Indian Ocean, North Africa]}
  - {between: [North Pacific Ocean, North America]}
  - {between: [North Pacific Ocean, Central America]}
  - {between: [North Pacific Ocean, South Pacific Ocean]}
  - {between: [South Pacific Ocean, South America]}
  - {between: [South China Sea, China]}
  - {between: [South China Sea, Japan]}
  - {between: [South China Sea, Indonesia]}
  - {between: [Australia, Indonesia]}
  - {between: [India, China]}
  - {between: [India, Middle East]}
  - {between: [China, Russia]}
  - {between: [China, Japan]}
  - {between: [Russia, Japan]}
  - {between: [Russia, Europe]}
  - {between: [Russia, Middle East]}
  - {between: [Middle East, Europe]}
  - {between: [Middle East, North Africa]}
  - {between: [Europe, North Africa]}
  - {between: [Europe, United Kingdom]}
  - {between: [North Africa, South Africa]}
  - {between: [North America, Central America]}
  - {between: [Central America, South America]}
  - {between: [Indonesia, India]}
  - {between: [Indonesia, China], via: [[104, 13]]}
  - {between: [North Pacific Ocean, Russia], wraps: true}
  - {between: [North Pacific Ocean, Japan], wraps: true}
  - {between: [North Pacific Ocean, South China Sea], wraps: true}
  - {between: [South Pacific Ocean, Australia], wraps: true}
  - {between: [South Pacific Ocean, Indonesia], wraps: true}
