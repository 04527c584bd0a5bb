- id: y3paaed47wnyffjdg5nfim
  type: subject
  name: Toll
  kind: note
  background: true
  text: Xiphos keeps the tolls.

- id: sg15gn71n2njbj16g5nfim
  type: subject
  name: Secrets of Session 1
  kind: note
  background: true
  text: He is paid by Xiphos.

- id: 6c8vg7rz
  type: scene
  title: The ambush
  at: 2027-01-02T16:51:43Z

- id: 7h25g0k0
  type: narration
  text: Xiphos waits in the reeds.
  at: 2027-01-02T16:51:43Z

- id: g2echr65
  type: person
  name: Vorn
  text: He sold the route.
  at: 2027-01-02T16:51:43Z

- id: 8e76164y
  type: clock
  name: The tide
  size: 6
  at: 2027-01-02T16:51:43Z

- id: 5mrvw3kv
  type: dice
  physical: true
  notation: d20+3
  vs: 12
  dice: [4]
  total: 7
  outcome: failure
  at: 2027-01-02T16:51:44Z

- id: 73aypwjy
  type: handout
  name: The seal
  image: images/a3a6434fcff4.jpg
  at: 2027-01-02T16:51:44Z

- id: wjjxrhvf
  type: thread
  name: The debt
  at: 2027-01-02T16:51:44Z

- id: k6nsdt5r
  type: subject
  name: Reedmen
  kind: faction
  at: 2027-01-02T16:51:45Z

- id: 3679n2kr
  type: count
  known: [who]
  change: 3
  who: Saltguild
  name: spies
  at: 2027-01-02T16:51:45Z

- id: 4xjy1g5a
  type: person
  reveals: [g2echr65]
  shared_with: Ana
  name: Vorn
  text: He sold the route.
  at: 2027-01-02T16:51:45Z

- id: jcs3d1fg
  type: whisper
  shared_with: Ana
  text: You know that voice.
  at: 2027-01-02T16:51:45Z
