- id: c4999hrz
  type: session
  title: The guild
  date: 2027-01-02
  game: moons
  at: 2027-01-02T16:51:34Z

- id: hk2cb3gv
  type: place
  name: Saltmere
  kind: town
  x: 12
  y: 7
  at: 2027-01-02T16:51:34Z

- id: 83tq127b
  type: place
  name: The Eel
  in: Saltmere
  tags: [inn]
  at: 2027-01-02T16:51:34Z

- id: bddcym36
  type: subject
  name: Saltguild
  aliases: the Panmasters
  fields: Seat=[[Saltmere]]
  kind: faction
  text: They hold the pans.
  at: 2027-01-02T16:51:34Z

- id: 4ddj5h3d
  type: person
  background: true
  name: Vey
  in: Saltguild
  at: 2027-01-02T16:51:34Z

- id: wfmeaj9q
  type: relation
  who: Saltmere
  to: Saltguild
  kind: pays tribute to
  at: 2027-01-02T16:51:34Z

- id: 51ghxf5y
  type: note
  about: Saltmere
  image: images/9d689bb17012.jpg
  inline: true
  text: The gate.
  at: 2027-01-02T16:51:35Z

- id: 45z45z2n
  type: thread
  name: The cut rope
  text: Who stranded [[Old Maro]]?
  at: 2027-01-02T16:51:35Z

- id: 1cfkq74v
  type: thread
  name: The bell
  at: 2027-01-02T16:51:35Z

- id: 5sa87532
  type: thread
  name: The bell
  status: done
  at: 2027-01-02T16:51:35Z

- id: 0gybegmy
  type: count
  change: 20
  who: Kesh
  name: silver
  at: 2027-01-02T16:51:36Z

- id: g5zkp8e3
  type: item
  who: Kesh
  lose: 5 silver
  to: party
  at: 2027-01-02T16:51:36Z

- id: jtbp8tmf
  type: count
  to: 6
  who: The party
  name: rations
  max: 10
  at: 2027-01-02T16:51:36Z

- id: em4mpfy0
  type: clock
  name: Alarm
  size: 6
  at: 2027-01-02T16:51:36Z

- id: y5anzq86
  type: clock
  change: 2
  name: Alarm
  at: 2027-01-02T16:51:36Z

- id: 5k9feg5w
  type: calendar
  months: [{name: Thaw, days: 30}, {name: Lantern, days: 1}, {name: Dust, days: 30}]
  today: 3 Thaw 412
  era: AF
  at: 2027-01-02T16:51:36Z

- id: 4sqpb20h
  type: day
  change: 3
  at: 2027-01-02T16:51:36Z

- id: zsgfe9ts
  type: travel
  to: Saltmere
  ends_scene: true
  at: 2027-01-02T16:51:37Z

- id: 2tjp9jhg
  type: travel
  to: The Big Hole
  who: Kesh
  days: 2
  split: true
  ends_scene: true
  at: 2027-01-02T16:51:37Z

- id: 9cf4ckr7
  type: handout
  name: The letter
  image: images/9d689bb17012.jpg
  at: 2027-01-02T16:51:37Z

- id: 8xknrs24
  type: handout
  name: The deed
  pdf: images/4f7e27854734.pdf
  at: 2027-01-02T16:51:37Z

- id: 7mhyq7ra
  type: dice
  physical: true
  notation: 4d6kh3
  dice: [1, 5, 3, 6]
  total: 14
  at: 2027-01-02T16:51:37Z

- id: td0nb82x
  type: dice
  by: Dana
  physical: true
  notation: d20+5
  vs: 15
  dice: [11]
  total: 16
  outcome: success
  at: 2027-01-02T16:51:38Z

- id: dvr14412
  type: oracle
  physical: true
  question: Is the gate guarded?
  odds: 75
  dice: [12]
  outcome: 'yes'
  at: 2027-01-02T16:51:38Z

- id: ce7spt76
  type: draw
  physical: true
  table: weather
  notation: d2
  dice: [2]
  row: [2, 2]
  result: Fog
  at: 2027-01-02T16:51:38Z

- id: 4msdzswy
  type: session
  recap: They split up.
  replaces: []
  at: 2027-01-02T16:51:38Z

- id: c4s2frzz
  type: session
  recap: They parted.
  replaces: [4msdzswy]
  at: 2027-01-02T16:51:39Z

- id: en60rnes
  type: session
  recap: I went alone.
  by: Ana
  replaces: []
  at: 2027-01-02T16:51:39Z

- id: 308es12x
  type: session
  recap: Rain again.
  by: Kesh
  diary: true
  replaces: []
  at: 2027-01-02T16:51:39Z

- id: r9q0a276
  type: person
  name: Marro
  at: 2027-01-02T16:51:40Z

- id: 3kgdsch0
  type: same
  name: Marro
  other: Old Maro
  kind: person
  at: 2027-01-02T16:51:40Z

- id: cnxx1nyp
  type: person
  name: Tesk
  at: 2027-01-02T16:51:41Z

- id: kb9608ty
  type: amend
  of: cnxx1nyp
  set: {name: Teshk, was: [Tesk]}
  at: 2027-01-02T16:51:41Z

- type: narration
  text: Typed by hand.

- id: 3a4xntm9
  type: amend
  of: xacnrgcn
  set: {text: Mended by command.}
  at: 2027-01-02T16:51:42Z
  pin: {xacnrgcn: [3a4xntm9, '0']}

- id: jx03xtye
  type: narration
  text: This was the week before.
  at: 2027-01-02T16:51:42Z

- id: zdb7qhv8
  type: retract
  of: jx03xtye
  moved_to: 2
  at: 2027-01-02T16:51:42Z

- id: gp31rqmz
  type: thread
  reveals: [wjjxrhvf]
  name: The debt
  at: 2027-01-02T16:51:46Z
