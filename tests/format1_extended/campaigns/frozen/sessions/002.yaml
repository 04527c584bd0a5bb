- id: cktgyvk2
  type: session
  title: The World
  date: 2027-01-02
  game: moons
  at: 2027-01-02T16:51:31Z

- id: z87gzykq
  type: wanderer
  name: Kesh
  player: Ana
  nature: visitor
  identity: Noname
  backstory: |-
    Was sold to a salt caravan at nine, and owned it at twenty. The name Noname is the part of the story that is true.
  stats: {savagery: 2, sorcery: 2, science: 3}
  descriptors:
    savagery: a cloak that still has its claws
    sorcery: a voice with a faint second voice under it
    science: pockets sorted by kind of screw
  lifepath: Arcanus
  tags:
    savagery: [Stalker, Musicdowser, Folk medicine]
    sorcery: [Artifact use, Lore, Alchemy]
    science: [Gatherer, Wind-Chime programmer, Physics, Archaeology]
  trouble: Lives by rules that will not bend.
  items:
    open: A flute cut from an aerial
    private: A seed that nobody can identify
    other: [rope, flint]
  relations:
  - {name: Aelin, kind: enemy, text: A former teacher whose secret got out.}
  - {name: Bradris, kind: ally, text: A salvage broker who trades favours for first pick.}
  - {name: Iolin, kind: friend, text: A toll collector who always keeps a bed free.}
  focus: science
  at: 2027-01-02T16:51:31Z

- id: drvpbep8
  type: wanderer
  name: Oro
  player: Ben
  nature: visitor
  identity: Breaker
  backstory: |-
    Was found as an infant in the cab of a buried machine. They have been called Breaker ever since, and dislike it.
  stats: {savagery: 2, sorcery: 1, science: 4}
  descriptors:
    savagery: an axe made from a propeller
    sorcery: fingertips that glow before rain
    science: a lens on a cord, always being polished
  lifepath: Ingeniator
  tags:
    savagery: [Gladiator, Folk medicine, Beast mastery]
    sorcery: [Psychology, Runes, Cleansing]
    science: [Cybernetics, Optics, Wind-Chime programmer, Physics]
  trouble: Believes the Spirit Traveler is a prisoner, and means to break the chain.
  items:
    open: A child’s plastic horse
    private: A sliver of the ark’s hull, still warm
    other: [a bedroll, flint]
  relations:
  - {name: Theaane, kind: rival, text: 'A caravan cook who tells the same story, better.'}
  - name: Torna
    kind: enemy
    text: A well digger who lost a hand and knows whom to blame.
  - {name: Gorthee, kind: ally, text: 'A ferry keeper who helps, and writes it down.'}
  focus: science
  at: 2027-01-02T16:51:31Z

- id: 6wb04tb9
  type: map-begun
  seed: 3
  at: 2027-01-02T16:51:31Z

- id: 29wfnt21
  type: map-rolled
  player: Ana
  column: craters
  dice: [1]
  physical: true
  at: 2027-01-02T16:51:32Z

- id: 04p4zq1g
  type: map-abandoned
  at: 2027-01-02T16:51:32Z

- id: pk76atmq
  type: map-begun
  seed: 4
  at: 2027-01-02T16:51:32Z

- id: p5sebt39
  type: map-rolled
  player: Ana
  column: craters
  dice: [3]
  physical: true
  at: 2027-01-02T16:51:32Z

- id: feg59czf
  type: map-asked
  stage: craters
  change: 1
  at: 2027-01-02T16:51:32Z

- id: xs17chkd
  type: map-dropped
  player: Ben
  places: [{kind: crater, x: 19.5, y: 12, die: 5, handle: Crater 1}]
  physical: true
  at: 2027-01-02T16:51:33Z

- id: 703dhrmh
  type: map-dropped
  player: Dana
  places:
  - {kind: crater, x: 9.7, y: 5.2, die: 2, handle: Crater 2}
  - {kind: crater, x: 12, y: 16.2, die: 6, handle: Crater 3}
  at: 2027-01-02T16:51:33Z

- id: 7h6cqs20
  type: map-moved
  place: Crater 1
  x: 18
  y: 11
  at: 2027-01-02T16:51:33Z

- id: cvyats6m
  type: map-named
  player: Ana
  places: [{name: The Big Hole, handle: Crater 1}]
  text: It hums.
  at: 2027-01-02T16:51:33Z

- id: wzk5vsqj
  type: map-finished
  at: 2027-01-02T16:51:33Z

- id: dg4pb0wp
  type: narration
  text: This was the week before.
  at: 2027-01-02T16:51:42Z
