format: 2
name: d100
about: Investigative horror in which everything is rolled under on percentile dice, and Sanity wears away.
credit: >-
  d100 is in the manner of Basic Roleplaying and Call of Cthulhu, and is no publisher's product. It holds figures and
  formulas only, and the wording is gmfolio's own.
accent: "#14532d"
theme: casefile

distance: {unit: yd, square: square_size}

options:
  square_size: {default: 1, type: distance, label: A square is, assumed: a map's square is 1 yard}

stats:
  STR: {label: Strength, min: 0}
  CON: {label: Constitution, min: 0}
  SIZ: {label: Size, min: 0}
  DEX: {label: Dexterity, min: 0}
  APP: {label: Appearance, min: 0}
  INT: {label: Intelligence, min: 0}
  POW: {label: Power, min: 0}
  EDU: {label: Education, min: 0}
stat_rules: {rolled: always}

creation:
  stats: {STR: 3d6*5, CON: 3d6*5, SIZ: (2d6+6)*5, DEX: 3d6*5, APP: 3d6*5, INT: (2d6+6)*5, POW: 3d6*5, EDU: (2d6+6)*5}

fields:
  occupation: {type: text, optional: yes}
  age: {min: 0, optional: yes}
  luck: {min: 0, max: 99, rolled: always, only: players, help: "A number, or 3d6*5 to have it rolled."}
  armour: {default: 0, min: 0, help: What comes off each hit.}
  sanity_loss: {type: text, optional: yes, only: foes, help: "On a success and on a failure, as in 1/1d6."}
  readied: {type: flag, default: no, label: Firearm readied, aliases: [readied_firearm], help: It adds 50 to DEX for turns.}

values:
  hp: &stated {formula: (CON + SIZ) // 10, label: Hit points, aliases: [hit_points], stated: warn, warn_when: not foe, type: integer}
  years_slower: {formula: "at_most(at_least(first(age, 0) // 10 - 3, 0), 5)", term: age, quiet: yes, hidden: yes}
  as_a_human: {formula: 0, assumed: a foe's Move is worked out as a human's is, hidden: yes}
  own_move:
    formula: (7 if STR < SIZ and DEX < SIZ else 9 if STR > SIZ and DEX > SIZ else 8) - years_slower
    hidden: yes
  move:
    <<: *stated
    formula: assuming(worked(own_move), as_a_human) if foe else worked(own_move)
    label: Move
    aliases: [mov]
  bulk: {formula: STR + SIZ, hidden: yes}
  build:
    <<: *stated
    formula: build_by_bulk(bulk) if bulk <= 204 else 2 + ceil((bulk - 204) / 80)
    label: Build
    aliases: []
  damage_bonus:
    formula: bonus_by_bulk(bulk) if bulk <= 204 else dice(1 + ceil((bulk - 204) / 80), 6)
    signed: yes
    stated: warn
    warn_when: not foe
    type: dice
  # As dice even where it is a number, so that DB/2 always rounds down.
  DB: {formula: "dice(0, 6) + damage_bonus", hidden: yes}
  magic_points: {<<: *stated, formula: POW // 5, label: Magic points, aliases: [mp]}
  sanity: {formula: "none if foe else at_most(POW, most_sanity)", stated: quiet, type: integer, min: 0, max: 99, aliases: [san]}
  most_sanity: {formula: '99 - skills["Cthulhu Mythos"]', only: players}
  major_wound: ceil(hp / 2)
  readied_bonus: {formula: 50 if readied else 0, term: firearm, quiet: yes, hidden: yes}
  combat_skill:
    formula: max(skills["Fighting (Brawl)"], max(w.score for w in weapons if known(w.score)))
    label: combat skill
    hidden: yes

bands:
  bonus_by_bulk: {label: Damage bonus, up_to: {64: -2, 84: -1, 124: 0, 164: 1d4, 204: 1d6}}
  build_by_bulk: {label: Build, up_to: {64: -2, 84: -1, 124: 0, 164: 1, 204: 2}}

tracks:
  hp: {size: hp, label: Hit points, numbered: down, write_in: yes}
  magic_points: {size: magic_points, label: Magic points, numbered: down, only: players}
  sanity: {size: sanity, numbered: down}

warnings:
  - {when: sanity > most_sanity, about: sanity, say: "has more Sanity than 99 less Cthulhu Mythos; lower it"}

lists:
  skills:
    always: yes
    open: yes
    short: [score]
    main: score
    fields:
      score: {min: 0}
      improves: {type: flag, default: yes, hidden: yes}
    values: &parts
      half: score // 2
      fifth: score // 5
  weapons:
    aliases: [attacks]
    fields:
      skill:
        type: text
        of: skills
        otherwise: >-
          first(pick((s.name for s in skills if name in s.name and ("Fighting" in s.name or "Firearms" in s.name)), 1),
          "Fighting (Brawl)" if not known(range) else "Firearms (Rifle/Shotgun)" if "rifle" in name or "shotgun" in name
          else "Firearms (Handgun)")
      score: {min: 0, otherwise: "skills[skill].score"}
      damage: {type: dice, help: "Such as 1d10, 1d4+DB to add the damage bonus, or 1d4+DB/2 to add half."}
      range: {type: distance, optional: yes}
      times: {type: text, optional: yes, help: "Attacks in a round, such as 1 (3)."}
      ammo: {default: 0, min: 0, ticks: circles}
    values: *parts

library:
  skills:
    Accounting: 5
    Anthropology: 1
    Appraise: 5
    Archaeology: 1
    Art/Craft: 5
    Charm: 15
    Climb: 20
    Credit Rating: {score: 0, improves: no}
    Cthulhu Mythos: {score: 0, improves: no, aliases: [Mythos]}
    Disguise: 5
    Dodge: DEX // 2
    Drive Auto: {score: 20, aliases: [Drive]}
    Electrical Repair: 10
    Fast Talk: 5
    Fighting (Brawl): {score: 25, aliases: [Brawl, Fighting]}
    Firearms (Handgun): {score: 20, aliases: [Handgun]}
    Firearms (Rifle/Shotgun): {score: 25, aliases: [Rifle, Shotgun, Rifle/Shotgun, Firearms (Rifle), Firearms (Shotgun)]}
    First Aid: 30
    Heavy Machinery: {score: 1, aliases: [Operate Heavy Machinery]}
    History: 5
    Intimidate: 15
    Jump: 20
    Law: 5
    Library Use: 20
    Listen: 20
    Locksmith: 1
    Mechanical Repair: 10
    Medicine: 1
    Natural World: 10
    Navigate: 10
    Occult: 5
    Other Language: {score: 1, aliases: [Language (Other)]}
    Own Language: {score: EDU, aliases: [Language (Own)]}
    Persuade: 10
    Pilot: 1
    Psychoanalysis: 1
    Psychology: 10
    Ride: 5
    Science: 1
    Sleight of Hand: 10
    Spot Hidden: 25
    Stealth: 20
    Survival: 10
    Swim: 20
    Throw: 20
    Track: 10
  weapons:
    Unarmed: {damage: 1d3+DB}

initiative:
  label: DEX
  value: DEX + readied_bonus
  ties: [combat_skill]
  copies_roll_once: yes

examples:
  - name: Big and slow
    character: {stats: {STR: 60, CON: 55, SIZ: 70, DEX: 55, POW: 58}, skills: {Listen: 47%}}
    expect:
      hp: 12
      move: 7
      damage_bonus: 1d4
      sanity: 58
      skills["Listen"].half: 23
      skills["Listen"].fifth: 9
      skills["Dodge"]: 27
