format: 2
name: Wild Die
about: Pulp adventure with a die for each trait, dice that explode, and turns dealt from a deck of cards.
credit: >-
  Wild Die is in the manner of Savage Worlds, and is no publisher's product. It holds figures and formulas only, and the
  wording is gmfolio's own.
accent: "#854d0e"
theme: frontier

distance: {unit: squares}

stats:
  Agility: {aliases: [Agi]}
  Smarts: {aliases: [Sma]}
  Spirit: {aliases: [Spi]}
  Strength: {aliases: [Str]}
  Vigor: {aliases: [Vig]}
stat_rules: {type: dice}

fields:
  concept: {type: text, optional: yes, help: "A few words, such as Gunslinger."}
  rank: {type: text, optional: yes}
  wild_card: {type: flag, otherwise: not foe, help: Player characters always are.}
  armour: {default: 0, min: 0, help: What it adds to Toughness.}
  size: {default: 0, signed: yes, help: It adds to Toughness too.}
  pace:
    default: 6
    min: 0
    unit: sq
    adjusted: at_least(pace - wound_penalty, 1) if wound_penalty > 0 and pace > 0 else pace
    help: Before wounds.
  running_die: {type: dice, default: d6}
  bennies: {min: 0, otherwise: none if foe else 3, ticks: circles}
  damage: {aliases: [wounds], label: Wounds, help: Wounds already taken.}

values:
  wound_penalty: {formula: "at_most(damage, 3)", term: wounds, quiet: yes, hidden: yes}
  # Past d12 a die has a plus, which counts as half too.
  half_of:
    takes: [die]
    formula: dice_sides(die) / 2 + floor(at_least(dice_bonus(die), 0) / 2)
    hidden: yes
  half_fighting: {formula: 'half_of(skills["Fighting"].die) if skills["Fighting"].trained else 0', term: half Fighting, quiet: yes, hidden: yes}
  half_vigor: {formula: half_of(Vigor), term: half Vigor, hidden: yes}
  parry: {formula: 2 + half_fighting, stated: warn, type: integer}
  toughness: {formula: 2 + half_vigor + armour + size, stated: warn, type: integer}
  is_a_trait: {takes: [die], formula: "dice_count(die) == 1 and dice_sides(die) in [4, 6, 8, 10, 12]", hidden: yes}
  # A plus or minus applies to whichever die is kept.
  trait_roll:
    takes: [die]
    formula: max(exploding(die), d6! + dice_bonus(die)) if wild_card else exploding(die)
    hidden: yes
  cards_drawn:
    formula: 3 if edges["Improved Level Headed"] else 2 if edges["Level Headed"] or hindrances["Hesitant"] else 1
    hidden: yes

tracks:
  wounds: {size: 3 if wild_card else none, labels: ["−1", "−2", "−3"]}
  state: {labels: [Shaken, Out]}
  fatigue: {labels: ["−1", "−2"], only: players}

warnings:
  - when: any(dice_count(s.score) > 0 and not is_a_trait(s.score) for s in stats)
    say: has an attribute that is not one die from d4 to d12; correct it
  - when: damage > 0 and not wild_card
    about: damage
    say: "is no wild card, so it is out at its first wound; remove the wounds, or add wild_card: yes"
  - when: hindrances["Hesitant"] and (edges["Level Headed"] or edges["Improved Level Headed"])
    say: is both Hesitant and Level Headed, and keeps the worse card; remove one of them

lists:
  skills:
    always: yes
    open: yes
    short: [die]
    fields:
      die: {type: dice, default: d4-2}
      bonus: {default: 0, signed: yes, help: "From an edge, say."}
    values:
      trained: {formula: dice_bonus(die) >= 0, hidden: yes}
      roll: die + bonus - wound_penalty
      chance: {formula: "chance(trait_roll(roll), 4)", percent: yes, label: Success}
      raise: {formula: "chance(trait_roll(roll), 8)", percent: yes}
    warnings:
      - {when: not is_a_trait(die), about: die, say: "is not one die from d4 to d12; write it as in d8"}
  weapons:
    short: [damage]
    fields:
      damage:
        type: dice
        adjusted: damage if natural else dice_capped(damage, Strength)
        help: Such as 2d6+1, or Str+d6.
      natural:
        type: flag
        otherwise: name in ["Bite", "Claw", "Claws", "Bite/Claws", "Fangs", "Horn", "Horns", "Sting", "Talons", "Tusks"]
        hidden: yes
        help: Part of the body, so Strength does not cap its die.
      range: {type: text, optional: yes, help: "Short, medium and long, in squares: 12/24/48."}
      skill: {type: text, of: skills, otherwise: '"Shooting" if known(range) else "Fighting"'}
      ap: {default: 0, min: 0, label: AP, help: How much armour it ignores.}
      rof: {default: 1, min: 1, label: Rate of fire}
      shots: {default: 0, min: 0, ticks: circles}
    values:
      attack: skills[skill].roll
      short_range: {formula: 'number_in_text(range, "#/", "# /")', unit: sq}
      medium_range: {formula: 'number_in_text(range, "/#/", "/# /")', unit: sq}
      # The comma that join adds marks the end.
      long_range: {formula: 'number_in_text(join(range, "end"), "/#,", "/# sq", "/#″") if known(range) else none', unit: sq}
      chance_over:
        takes: [target, margin]
        formula: chance(exploding(damage), target.toughness - at_most(ap, target.armour) + margin)
        percent: yes
      chance_over_with_a_raise:
        takes: [target, margin]
        formula: chance(exploding(damage) + d6!, target.toughness - at_most(ap, target.armour) + margin)
        percent: yes
      shot_needs:
        takes: [distance]
        formula: 4 if first(distance, 0) <= short_range else 6 if distance <= medium_range else 8
    warnings:
      - when: known(range) and not (known(short_range) and known(medium_range) and known(long_range))
        about: range
        say: needs three ranges; write them as in 12/24/48
  edges: {open: yes}
  hindrances: {open: yes}
  powers:
    open: yes
    fields:
      cost: {type: text, optional: yes}

library:
  skills:
    Academics:
    Athletics: d4
    Battle:
    Boating:
    Common Knowledge: d4
    Driving:
    Electronics:
    Faith:
    Fighting:
    Focus:
    Gambling:
    Hacking:
    Healing:
    Intimidation:
    Language:
    Notice: d4
    Occult:
    Performance:
    Persuasion: d4
    Piloting:
    Psionics:
    Repair:
    Research:
    Riding:
    Science:
    Shooting:
    Spellcasting:
    Stealth: d4
    Survival:
    Taunt:
    Thievery:
    Weird Science:
  edges:
    Quick: Draws again until the card is above 5.
    Level Headed: Draws two cards, and keeps the better.
    Improved Level Headed: Draws three cards, and keeps the best.
  hindrances:
    Hesitant: Draws two cards, and keeps the worse unless one is a Joker.

initiative:
  label: Action card
  deck: playing cards
  jokers: 2
  joker_text: +2 to trait and damage rolls
  each_round: yes
  shuffle: after a joker
  copies_roll_once: not wild_card
  draws: cards_drawn
  keeps_worst: hindrances["Hesitant"]
  redraw: edges["Quick"] and card <= 5

reach:
  get next to: pace

boss: wild_card

examples:
  # A d8 misses 4 three times in eight, and a d6 one time in two.
  - name: A wild card
    character: {stats: {Strength: d8, Vigor: d6}, skills: {Fighting: d8}, armour: 2, weapons: {Sabre: Str+d6}}
    expect:
      parry: 6
      toughness: 7
      skills["Fighting"].chance: 13/16
      weapons["Sabre"].damage: d8+d6
  # Untrained needs 6: the d4 makes it 1/4 × 3/4 of the time, and the d6 1/6.
  - name: Untrained, and past d12
    character: {stats: {Vigor: d12+2}}
    expect:
      parry: 2
      toughness: 9
      skills["Riding"].chance: 31/96
