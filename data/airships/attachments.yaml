# The booklet and its examples go by the `id` of a card that has one, so it may be renamed.

- name: Luxury Stateroom
  bonuses: {Diplomacy: 3, Transportation: 1}
  icon: bed
  tint: claret
  scene: saloon
  flavour: Every window has a view. So, regrettably, has the floor.

- name: Observation Platform
  bonuses: {Diplomacy: 1, Military: 1, Exploration: 1, Rescue: 1}
  icon: watchtower
  tint: walnut
  scene: clouds
  sky: dawn
  flavour: Patrons are requested to hold on to their hats, and the rail.

- name: Telescope
  id: telescope
  bonuses: {Military: 2, Exploration: 2}
  icon: spyglass
  tint: gold
  scene: sea
  flavour: Tomorrow’s difficulties, available for inspection today.

- name: Propellers
  bonuses: {Speed: 4}
  icon: boat-propeller
  tint: copper
  scene: clouds
  flavour: For those who would rather not ask the wind’s permission.

- name: Sails
  id: sails
  bonuses: {Speed: 4}
  icon: sail
  tint: canvas
  scene: clouds
  sky: dusk
  flavour: Burns no coal, and is never on strike except in a calm.

- name: Gatling Gun
  bonuses: {Military: 4}
  icon: machine-gun
  tint: gold
  scene: desert
  sky: dusk
  flavour: Works like a barrel organ, and knows only the one tune.

- name: Cages
  id: cages
  bonuses: {Exploration: 1, Transportation: 1, Animals: 4, Prisoners: 4}
  icon: bird-cage
  tint: gold
  scene: jungle
  flavour: Suits tigers or felons. Not, we have learned, both at once.

- name: Library
  bonuses: {Diplomacy: 2, Exploration: 2}
  icon: bookshelf
  tint: claret
  scene: saloon
  flavour: Four thousand volumes. The sermons double as ballast.

- name: Elevator Platform
  bonuses: {Exploration: 2, Rescue: 2}
  icon: pulley-hook
  tint: copper
  scene: mountains
  flavour: "Ground floor: jungle, glacier and sundry perils."

- name: Laboratory
  bonuses: {Exploration: 4}
  icon: bubbling-flask
  tint: glass
  scene: works
  flavour: The eyebrows generally grow back.

- name: Operating Room
  bonuses: {Exploration: 2, Rescue: 2}
  icon: scalpel
  tint: steel
  scene: saloon
  flavour: The surgeon asks for ten minutes without turbulence.

- name: Cargo Bay
  id: cargo-bay
  bonuses: {Transportation: 4}
  icon: wooden-crate
  tint: leather
  scene: works
  flavour: This side up. The same applies to the vessel.

- name: Passenger Berths
  bonuses: {Transportation: 2, Diplomacy: 1, Rescue: 1}
  icon: bunk-beds
  tint: walnut
  scene: saloon
  flavour: The upper bunk is four thousand and six feet high.

- name: Formal Dining Room
  bonuses: {Diplomacy: 4}
  icon: lit-candelabra
  tint: gold
  scene: saloon
  flavour: More wars are settled over the pudding than is generally known.

- name: Gilded Ornamentation
  bonuses: {Diplomacy: 4}
  icon: laurel-crown
  tint: gold
  scene: clouds
  sky: dawn
  flavour: Adds nothing to the lift, and a great deal to the tone.

- name: Cannon
  id: cannon
  bonuses: {Military: 4}
  icon: cannon
  tint: iron
  scene: sea
  sky: dusk
  flavour: Also serves as a reverse gear.

- name: Bombs
  bonuses: {Military: 4}
  icon: unlit-bomb
  tint: iron
  scene: clouds
  sky: storm
  flavour: Gravity attends to the delivery.

- name: Mini-Balloon
  bonuses: {Military: 1, Exploration: 2, Rescue: 1}
  icon: air-balloon
  tint: scarlet
  scene: meadow
  sky: dawn
  flavour: For small errands and large exits.

- name: Hang Glider
  bonuses: {Military: 2, Exploration: 1, Rescue: 1}
  icon: hang-glider
  tint: canvas
  scene: mountains
  sky: dawn
  flavour: No customer has ever returned to complain.

- name: Gyrocopter 2-Seater
  bonuses: {Military: 1, Exploration: 1, Rescue: 2}
  icon: airships/gyrocopter.svg
  tint: copper
  scene: clouds
  flavour: One seat for the pilot, and one for somebody to pray in.

- name: Steam Engine
  bonuses: {Speed: 4}
  icon: furnace
  tint: copper
  scene: works
  flavour: A roaring fire beneath a bag of gas. What could be snugger?

- name: Wings
  bonuses: {Speed: 4}
  icon: feathered-wing
  tint: ivory
  scene: clouds
  sky: dusk
  flavour: The birds have raised no objection to the patent.

- name: Armor Plates
  bonuses: {Military: 4}
  icon: metal-plate
  tint: steel
  scene: works
  flavour: Proof against shot, shell and any sudden wish to climb.

- name: Arctic Gear
  id: arctic-gear
  bonuses: {Polar: 4}
  icon: winter-gloves
  tint: scarlet
  scene: ice
  flavour: Knitted by an aunt who feared the worst.

- name: Howitzer
  bonuses: {Military: 4}
  icon: field-gun
  tint: moss
  scene: meadow
  sky: storm
  flavour: For addressing persons on the far side of a hill.

- name: Rockets
  bonuses: {Military: 2, Speed: 2}
  icon: firework-rocket
  tint: scarlet
  scene: city
  sky: night
  flavour: Light the fuse and retire, if you can think where to.

- name: Large Nets
  bonuses: {Rescue: 2, Transportation: 1, Animals: 2}
  icon: fishing-net
  tint: leather
  scene: jungle
  sky: dusk
  flavour: Catches leopards, luggage and the occasional bishop.

- name: Rescue Boat
  id: rescue-boat
  bonuses: {Ocean: 4}
  icon: wood-canoe
  tint: scarlet
  scene: sea
  sky: storm
  flavour: The only vessel aboard that is meant to get wet.
