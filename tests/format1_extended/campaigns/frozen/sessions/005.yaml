- id: gqjnmyff
  type: session
  title: The dark
  date: 2027-01-02
  game: rulebook-lanterns
  at: 2027-01-02T16:51:47Z

- id: dw7wdfkn
  type: rules
  rulebook: |-
    title: Lanterns

    sheet:
      calling: {kind: text}
      traits: {names: [grit, wits, charm], min: 1, max: 4}
      oil: {kind: track, max: 3, start: 3}
      dread: {kind: track, max: grit + 2}

    rolls:
      venture:
        text: Face the dark
        with: traits
        vs: 1
        dice: (value + bonus)d6
        total: count(dice, 5, 6)
        hit: face >= 5
        tally: "{total} lit"
        outcomes:
          bright: {when: total > vs, tone: great, change: {dread: -1}}
          lit: {when: total == vs, tone: good}
          dark: {tone: bad, change: {dread: 2}, say: Something comes closer}

      flare:
        text: Burn oil, to reroll the dice that missed
        follows: venture
        needs: oil > 0 and last.outcome == 'dark'
        reroll: face < 5
        change: {oil: -1}

      camp:
        text: Rest by the fire
        set: {dread: 0, oil: 3}

    alerts:
      shaken: {when: dread >= grit + 2, say: They can go no further, next: camp}
  at: 2027-01-02T16:51:47Z

- id: 2bn2bg5v
  type: character
  name: Wick
  player: Ben
  set: {wits: '3', calling: Lamplighter}
  at: 2027-01-02T16:51:47Z

- id: m14g20s7
  type: roll
  who: Wick
  roll: venture
  with: wits
  dice: [1, 4, 2]
  physical: true
  total: 0
  outcome: dark
  at: 2027-01-02T16:51:47Z

- id: x67mnz31
  type: roll
  who: Wick
  roll: flare
  dice: [5, 3, 3]
  physical: true
  total: 1
  outcome: lit
  at: 2027-01-02T16:51:48Z

- id: w4xj1t3x
  type: roll
  who: Wick
  roll: camp
  at: 2027-01-02T16:51:48Z

- id: v6zq60y3
  type: narration
  of: w4xj1t3x
  text: Told from a seat.
  author: Ben
  at: 2027-01-02T16:51:48Z
