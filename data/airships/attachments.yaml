- name: Luxury Stateroom
  bonuses: {Diplomacy: 3, Transportation: 1}
  icon: bed

- name: Observation Platform
  bonuses: {Diplomacy: 1, Military: 1, Exploration: 1, Rescue: 1}
  icon: watchtower

- name: Telescope
  bonuses: {Military: 2, Exploration: 2}
  icon: spyglass

- name: Propellers
  bonuses: {Speed: 4}
  icon: boat-propeller

- name: Sails
  bonuses: {Speed: 4}
  icon: sail

- name: Gatling Gun
  bonuses: {Military: 4}
  icon: minigun

- name: Cages
  bonuses: {Exploration: 1, Transportation: 1, Animals: 4, Prisoners: 4}
  icon: bird-cage

- name: Library
  bonuses: {Diplomacy: 2, Exploration: 2}
  icon: bookshelf

- name: Elevator Platform
  bonuses: {Exploration: 2, Rescue: 2}
  icon: pulley-hook

- name: Laboratory
  bonuses: {Exploration: 4}
  icon: bubbling-flask

- name: Operating Room
  bonuses: {Exploration: 2, Rescue: 2}
  icon: scalpel

- name: Cargo Bay
  bonuses: {Transportation: 4}
  icon: wooden-crate

- name: Passenger Berths
  bonuses: {Transportation: 2, Diplomacy: 1, Rescue: 1}
  icon: bunk-beds

- name: Formal Dining Room
  bonuses: {Diplomacy: 4}
  icon: lit-candelabra

- name: Gilded Ornamentation
  bonuses: {Diplomacy: 4}
  icon: laurel-crown

- name: Cannon
  bonuses: {Military: 4}
  icon: cannon

- name: Bombs
  bonuses: {Military: 4}
  icon: unlit-bomb

- name: Mini-Balloon
  bonuses: {Military: 1, Exploration: 2, Rescue: 1}
  icon: air-balloon

- name: Hang Glider
  bonuses: {Military: 2, Exploration: 1, Rescue: 1}
  icon: hang-glider

- name: Gyrocopter 2-Seater
  bonuses: {Military: 1, Exploration: 1, Rescue: 2}
  icon: helicopter

- name: Steam Engine
  bonuses: {Speed: 4}
  icon: furnace

- name: Wings
  bonuses: {Speed: 4}
  icon: feathered-wing

- name: Armor Plates
  bonuses: {Military: 4}
  icon: metal-plate

- name: Arctic Gear
  bonuses: {Polar: 4}
  icon: winter-gloves

- name: Howitzer
  bonuses: {Military: 4}
  icon: field-gun

- name: Rockets
  bonuses: {Military: 2, Speed: 2}
  icon: firework-rocket

- name: Large Nets
  bonuses: {Rescue: 2, Transportation: 1, Animals: 2}
  icon: fishing-net

- name: Rescue Boat
  bonuses: {Ocean: 4}
  icon: life-buoy
