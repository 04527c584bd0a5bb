- id: m6a9rndj
  type: session
  date: 2027-01-02
  game: moons
  at: 2027-01-02T16:51:30Z

- id: z5q1zajcdxd6zaabg5nfim
  type: session
  title: The ferry
  date: 2026-11-07
  game: moons

- id: 1zxsx1k6gmvjfskqg5nfim
  type: person
  name: Old Maro
  tags: [ferry]
  fields: [Age=70]
  aliases: [Maro]
  background: true
  text: |-
    A ferryman.

    Age: 70
  after: m6a9rndj

- id: m19dv8x4n2njbj16g5nfim
  type: narration
  text: '[[Old Maro]] rows them over.'
