title: d20
about: >
  Roll a d20, add an ability’s modifier, and try to meet the GM’s number. A skill at 1 adds the proficiency bonus, and
  at 2 adds it twice.
credit: >
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.

sheet:
  class: {kind: text}
  level: {min: 1, max: 30}
  proficiency: {formula: 2 + (level - 1) / 4}
  armor class: {start: 10}
  abilities:
    names: [strength, dexterity, constitution, intelligence, wisdom, charisma]
    min: 1
    max: 30
    start: 10
    note: "{signed((value - 10) / 2)}"
  skills:
    names:
      {acrobatics: dexterity, animal handling: wisdom, arcana: intelligence, athletics: strength, deception: charisma,
       history: intelligence, insight: wisdom, intimidation: charisma, investigation: intelligence, medicine: wisdom,
       nature: intelligence, perception: wisdom, performance: charisma, persuasion: charisma, religion: intelligence,
       sleight of hand: dexterity, stealth: dexterity, survival: wisdom}
    min: 0
    max: 2
    note: "{signed((linked - 10) / 2 + value * proficiency)}"
  max hp: {min: 0, label: Max HP, note: "{'' if value else 'not set'}"}
  hp: {kind: track, label: HP, start: max_hp or 10, max: max_hp or 'none'}
  xp: {min: 0, label: XP}
  notes: {names: any, kind: text}

rolls:
  check:
    text: Test an ability or a skill. For a save that they are trained in, add proficient
    with: [abilities, skills]
    options: {advantage: no, disadvantage: no, proficient: no}
    let:
      score: linked if group == 'skills' else value
      training: max(value if group == 'skills' else 0, proficient)
      modifier: (score - 10) / 2 + training * proficiency + bonus
    dice:
      - 2d20kh1 if advantage and not disadvantage
      - 2d20kl1 if disadvantage and not advantage
      - d20
    total: rolled + modifier
    tally: "{signed(modifier)} = {total}"
    outcomes:
      success: {when: total >= vs, tone: good}
      failure: {tone: bad}

  attack:
    text: Attack with an ability and proficiency. A 20 always hits, and a 1 never does
    like: check
    with: abilities
    options: {proficient: yes}
    outcomes:
      success: {when: rolled == 20 or (rolled > 1 and total >= vs), tone: good}
      failure: {tone: bad}
    also:
      critical: {when: rolled == 20, say: Roll the damage dice twice}

  damage:
    text: Lose hit points
    options: {amount: 1}
    change: {hp: -amount}

  heal:
    text: Regain hit points
    options: {amount: 1}
    change: {hp: amount}

  rest:
    text: Sleep, and regain every hit point
    needs: max_hp > 0
    set: {hp: max_hp}

alerts:
  down: {when: hp == 0, say: They have no hit points left}
