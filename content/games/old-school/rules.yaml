format: 2
name: Old School
about: Dungeon crawling as it was in 1981, with descending armour class, morale and side initiative.
credit: >-
  Old School is in the manner of B/X, and is no publisher's product. Its figures were checked against the Old-School
  Essentials SRD, and the wording is gmfolio's own.
accent: "#1d63a8"
theme: delve

icons: {players_by: class}

distance: {unit: ft, square: square_size}

options:
  square_size: {default: 5, type: distance, label: A square is, assumed: a square is 5 ft}

stats:
  STR: {label: Strength, min: 3, max: 18}
  INT: {label: Intelligence, min: 3, max: 18}
  WIS: {label: Wisdom, min: 3, max: 18}
  DEX: {label: Dexterity, min: 3, max: 18}
  CON: {label: Constitution, min: 3, max: 18}
  CHA: {label: Charisma, min: 3, max: 18, modifier: reaction_modifier(score)}
stat_rules: {modifier: ability_modifier(score), rolled: always}

creation: {stats: 3d6}

fields:
  class: {type: text, optional: yes, help: "Cleric, Dwarf, Elf, Fighter, Halfling, Magic-User or Thief."}
  level: {min: 1, max: 14, otherwise: none if foe else unknown}
  alignment: {type: text, optional: yes}
  hit_dice: {type: text, optional: yes, only: foes, aliases: [hd], label: HD, help: "As the book has it: 2, 4+1, 1-1, 1/2 or 3*."}
  hp:
    label: Hit points
    aliases: [hit_points, health]
    min: 1
    rolled: always
    otherwise: first(at_least(floor(average(hp_dice)), 1), unknown)
    roll_from: hp_dice
    help: Leave a monster's out to have them rolled.
  shield: {type: flag, default: no}
  large: {type: flag, optional: yes, only: foes, help: Whether it is bigger than a human. Such a foe finds a halfling harder to hit.}
  speed: {type: distance, aliases: [move, movement], help: "The base speed, such as 120 ft."}
  saves_as: {min: 0, optional: yes, only: foes, help: "The hit dice that it saves as. 0 is an ordinary human."}

values:
  # hit_dice is text, since 4+1 is no sum.
  is_half_a_die: {formula: 'known(hit_dice) and ("1/2" in hit_dice or "½" in hit_dice or "0.5" in hit_dice)', hidden: yes}
  is_unreadable:
    formula: any(sign in hit_dice for sign in ["d", "hp", "to", "/", "¼", "(", ",", "."]) or extra_hp < -2
    hidden: yes
  whole_dice:
    formula: >-
      none if not known(hit_dice) else 0 if is_half_a_die else unknown if is_unreadable
      else first(number_in_text(hit_dice, "#"), unknown)
    term: HD
    hidden: yes
  extra_hp:
    formula: first(number_in_text(hit_dice, "+#"), -number_in_text(hit_dice, "-#", "−#", "–#"), 0)
    hidden: yes
  stars:
    formula: count(known(hit_dice) and run in hit_dice for run in ["*", "**", "***", "****", "*****"])
    hidden: yes
  hp_dice: {formula: "1d4 if is_half_a_die else dice(whole_dice, 8) + extra_hp", hidden: yes}
  attacks_as: {formula: whole_dice + 1 if extra_hp > 0 else whole_dice, term: HD, hidden: yes}
  class_step: {formula: ceil(level / calling.levels_per_step), hidden: yes}

  shield_bonus: {formula: 1 if shield else 0, term: shield, quiet: yes, hidden: yes}
  ac:
    label: AC
    aliases: [armour_class]
    formula: armour.base - armour.magic - shield_bonus - (0 if foe and not known(DEX) else DEX_mod) if armour or not known(hit_dice) else unknown
    stated: warn
    # With no armour named, a stated figure is hide or magic.
    warn_when: armour
    type: integer
  ascending_ac: {formula: 19 - ac, label: Ascending AC}
  ac_against_large: {formula: ac - calling.against_large if calling.against_large else none, label: AC against large foes}
  thac0:
    label: THAC0
    formula: >-
      monster_thac0(attacks_as) if known(hit_dice) else 19 if first(level <= 3, no)
      else first(pick([19, 17, 14, 12, 10], class_step), unknown)
    stated: warn
    warn_when: not foe
    type: integer
  melee_bonus: {formula: 0 if foe and not known(STR) else STR_mod, signed: yes, quiet: yes, term: STR}
  missile_bonus: {formula: (0 if foe and not known(DEX) else DEX_mod) + calling.missiles, signed: yes, quiet: yes, term: missile}
  needs:
    takes: [target_ac, bonus]
    formula: at_most(at_least(thac0 - target_ac - bonus, 2), 20)
    hidden: yes
  fight_speed: {formula: speed // 3, unit: ft, label: Speed in a fight}
  squares: {formula: floor(fight_speed / square), unit: sq}

  usual_save_row:
    formula: 0 if whole_dice == 0 or (whole_dice == 1 and extra_hp < 0) else whole_dice
    assumed: a monster saves by its hit dice
    term: HD
    hidden: yes
  save:
    takes: [place, by_class]
    formula: >-
      first(pick(monster_saves(first(saves_as, usual_save_row)), place) if known(hit_dice) or known(saves_as)
      else pick(by_class, class_step), unknown)
    hidden: yes
  death: &save {formula: "save(1, calling.death)", stated: quiet, type: integer}
  wands: {<<: *save, formula: "save(2, calling.wands)"}
  paralysis: {<<: *save, formula: "save(3, calling.paralysis)"}
  breath: {<<: *save, formula: "save(4, calling.breath)"}
  spell_save: {<<: *save, formula: "save(5, calling.spells)", label: Spells}

  retainers: {formula: most_retainers(CHA), only: players}
  loyalty: {formula: retainers + 3, only: players}
  morale_score: {formula: 'morale if morale in steps(2, 12) else number_in_text(morale, "# (")', label: Morale}
  flees: {formula: "1 if morale_score == 2 else chance(2d6, morale_score + 1)", percent: yes}
  xp_rank:
    formula: whole_dice + (0.5 if extra_hp > 0 else -0.5 if extra_hp < 0 and whole_dice == 1 else 0)
    hidden: yes
  xp:
    label: XP
    formula: >-
      pick(xp_by_dice(xp_rank), 1) + stars * pick(xp_by_dice(xp_rank), 2) + 250 * (1 + stars) * at_least(whole_dice - 21, 0)
      if known(hit_dice) else none
    stated: quiet
    type: integer

charts:
  to_hit: {label: To hit, input: armour_class, over: "steps(9, -3)", formula: "needs(armour_class, 0)"}

bands:
  ability_modifier: {label: Ability modifiers, from: {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}}
  reaction_modifier: {from: {3: -2, 4: -1, 9: 0, 13: 1, 18: 2}}
  most_retainers: {from: {3: 1, 4: 2, 6: 3, 9: 4, 13: 5, 16: 6, 18: 7}}
  monster_thac0:
    up_to: {1: 19, 2: 18, 3: 17, 4: 16, 5: 15, 6: 14, 7: 13, 9: 12, 11: 11, 13: 10, 15: 9, 17: 8, 19: 7, 21: 6}
    otherwise: 5
  monster_saves:
    from:
      0: [14, 15, 16, 17, 18]
      1: [12, 13, 14, 15, 16]
      4: [10, 11, 12, 13, 14]
      7: [8, 9, 10, 10, 12]
      10: [6, 7, 8, 8, 10]
      13: [4, 5, 6, 5, 8]
      16: [2, 3, 4, 3, 6]
      19: [2, 2, 2, 2, 4]
      22: [2, 2, 2, 2, 2]
  # The base award, and that for each star. A half stands for a plus.
  xp_by_dice:
    from: {0: [5, 1], 1: [10, 3], 1.5: [15, 4], 2: [20, 5], 2.5: [25, 10], 3: [35, 15], 3.5: [50, 25], 4: [75, 50],
           4.5: [125, 75], 5: [175, 125], 5.5: [225, 175], 6: [275, 225], 6.5: [350, 300], 7: [450, 400], 8: [650, 550],
           9: [900, 700], 11: [1100, 800], 13: [1350, 950], 17: [2000, 1150], 21: [2500, 2000]}

experience: {worth: xp}

tracks:
  hp: {size: hp, label: Hit points, write_in: yes}

warnings:
  - when: known(hit_dice) and not known(whole_dice)
    about: hit_dice
    say: has hit dice that cannot be read; write their number and any plus, as in 4+1, and put fixed hit points under hp

lists:
  calling:
    named_by: class
    single: yes
    open: yes
    fields:
      levels_per_step: {help: How many levels share a THAC0 and a row of saving throws.}
      death: &by_step {many: yes}
      wands: *by_step
      paralysis: *by_step
      breath: *by_step
      spells: *by_step
      missiles: {default: 0, hidden: yes, term: class, help: What it adds to attacks with missiles.}
      against_large: {default: 0, hidden: yes, help: How much better its armour class is against anything bigger than a human.}
  armour:
    single: yes
    number: magic
    fields:
      base: {default: 9, term: armour}
      magic: {default: 0, signed: yes}
  weapons:
    aliases: [attacks]
    short: [damage]
    fields:
      damage: {type: dice, default: 1d6}
      times: {default: 1, min: 1, help: How many such attacks in a round.}
      range: {type: text, optional: yes, help: "Short, medium and long, in feet: 50/100/150."}
      melee: {type: flag, otherwise: not known(range)}
      magic: {default: 0, signed: yes, help: It adds to attack and damage.}
      adds_ability:
        type: flag
        optional: yes
        hidden: yes
        help: Whether Strength and magic are added to its damage. Without this, they are added to bare dice alone.
      ammo: {default: 0, min: 0, ticks: circles}
    number: magic
    values:
      damage_is_whole:
        formula: not adds_ability if known(adds_ability) else first(dice_bonus(entered(damage)), 0) != 0
        hidden: yes
      melee_damage: (damage if damage_is_whole else damage + melee_bonus + magic) if melee else none
      missile_damage: (damage if damage_is_whole else damage + magic) if known(range) else none
      bonus: {formula: (melee_bonus if melee else missile_bonus) + magic, signed: yes}
      thrown_bonus: {formula: missile_bonus + magic if melee and known(range) else none, signed: yes}
  spells:
    open: yes
    short: [uses, text]
    fields:
      uses: {default: 1, min: 0, ticks: boxes, help: How many times it is memorised.}

initiative:
  dice: d6
  by_side: yes
  each_round: yes
  last_tie: simultaneous

reach:
  get next to: squares

examples:
  - name: A fighter in chain
    character: {class: Fighter, level: 4, stats: {STR: 16, DEX: 13, CHA: 5}, armour: Chain, shield: yes, speed: 60}
    expect: {ac: 3, ascending_ac: 16, thac0: 17, death: 10, squares: 4, CHA_mod: -1, to_hit(0): 17, to_hit(-3): 20}
