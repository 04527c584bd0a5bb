- id: kd4c1crg
  type: session
  title: The crew
  date: 2027-01-02
  game: blades
  at: 2027-01-02T16:51:46Z

- id: sdrf2k8e
  type: rules
  rulebook: |-
    title: Blades in the Dark
    about: Roll a die for each dot, and read the highest. With no dice, roll two and read the lower.
    credit: >
      This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
      developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported
      license (http://creativecommons.org/licenses/by/3.0/).

    sheet:
      playbook: {kind: text}
      actions:
        names: [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]
        min: 0
        max: 4
      insight: {formula: "count([hunt, study, survey, tinker], 1, 9)"}
      prowess: {formula: "count([finesse, prowl, skirmish, wreck], 1, 9)"}
      resolve: {formula: "count([attune, command, consort, sway], 1, 9)"}
      stress: {kind: track, max: 9}
      trauma: {kind: track, max: 4}
      xp: {kind: track, label: XP}
      coin: {min: 0}
      notes: {names: any, kind: text}

    other sheets:
      crew:
        tier: {min: 0}
        rep: {kind: track, max: 12}
        heat: {kind: track, max: 9}
        wanted: {kind: track, max: 4}
        coin: {min: 0}
        notes: {names: any, kind: text}

    rolls:
      action:
        text: Attempt something risky. A push adds a die for 2 stress
        like: fortune
        with: actions
        options:
          position: [risky, controlled, desperate]
          push: no
        let: {pool: value + bonus + push}
        change: {stress: 2 if push else 0}
        outcomes:
          critical: {when: sixes >= 2, tone: great, say: "It works, and better than hoped"}
          success: {when: total == 6, tone: good}
          partial: {when: total >= 4, tone: mixed, say: "It works, with a {position} consequence", next: resist}
          failure: {tone: bad, say: "It goes wrong, with a {position} consequence", next: resist}
        also:
          experience: {when: position == 'desperate', change: {xp: 1}}

      resist:
        text: Lessen a consequence, for 6 stress less the highest die
        like: fortune
        with: [insight, prowess, resolve]
        change: {stress: -1 if outcome == 'critical' else 6 - total}

      fortune:
        text: Leave it to chance, with as many dice as the bonus
        let:
          pool: value + bonus
          sixes: count(dice, 6)
        dice:
          - (pool)d6 if pool > 0
          - 2d6kl1
        total: max(dice)
        hit: face == total
        tally: reads {total}
        outcomes:
          critical: {when: sixes >= 2, tone: great}
          success: {when: total == 6, tone: good}
          partial: {when: total >= 4, tone: mixed}
          failure: {tone: bad}

      vice:
        text: Indulge, and clear stress by the highest die of the weakest attribute
        like: fortune
        let:
          pool: min(insight, prowess, resolve) + bonus
        change: {stress: -total}
        outcomes:
          overindulged: {when: total > stress, tone: bad, say: It was too much. Say what trouble comes of it}
          relieved: {tone: good}

      assist:
        text: Give a friend one more die, for 1 stress
        change: {stress: 1}

      trauma:
        text: Drop out of the action, and come back with no stress and a trauma
        needs: stress >= 9
        set: {stress: 0}
        change: {trauma: 1}

    alerts:
      overwhelmed: {when: stress >= 9, say: Their stress is full, next: trauma}
      finished: {when: trauma >= 4, say: "With a fourth trauma, they retire"}
  at: 2027-01-02T16:51:46Z

- id: wsjw0wa1
  type: character
  name: Vex
  player: Ana
  set: {prowl: '2'}
  at: 2027-01-02T16:51:46Z

- id: 26hqhbzp
  type: sheet
  name: Lampblacks
  kind: crew
  at: 2027-01-02T16:51:46Z

- id: 4d2z8w3a
  type: roll
  who: Vex
  roll: action
  with: prowl
  dice: [6, 2]
  physical: true
  total: 6
  outcome: success
  at: 2027-01-02T16:51:47Z
