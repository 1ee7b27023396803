format: 2
name: 5e
aliases: [fifth edition, dnd, dnd5e, D&D 5e]
about: The fifth-edition d20 rules, as figures and formulas. It comes with the creatures, spells and magic items of both SRDs.
# Each is worded as its SRD prescribes.
attribution: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.

  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
accent: "#7f1d1d"
theme: tome

icons: {players_by: class}

distance: {unit: ft, square: 5, annotate: yes}

options:
  edition: {default: "2014", choices: ["2014", "2024"], label: Edition of the rules, footnote: no}
  roll_hp: {default: no, label: Foes' hit points are rolled}
  encounter_budgets: {default: "2024", choices: ["2014", "2024"], label: Encounter budgets, footnote: no}
  cover_on_a_map: {default: 2, min: 0, label: AC from a pillar or crate in the way, assumed: a pillar or crate in the way is half cover}
  group_initiative: {default: no, label: Identical foes share one initiative roll}

books:
  srd-5.1: {edition: 2014}
  srd-5.2.1: {edition: 2024}

stats:
  STR: {label: Strength, min: 0}
  DEX: {label: Dexterity, min: 0}
  CON: {label: Constitution, min: 0}
  INT: {label: Intelligence, min: 0}
  WIS: {label: Wisdom, min: 0}
  CHA: {label: Charisma, min: 0}
stat_rules:
  modifier: floor((score - 10) / 2)

creation:
  stats: 4d6kh3
  foe: Bandit
  asks:
    class: Ranger 3, or Paladin 5 / Warlock 2
    subclass: Hunter
    species: Wood elf
    armour: Studded Leather
    skills: "[Stealth, Survival]"
    weapons: "[Longbow, Shortsword]"
    spells: "[Cure Wounds]"
    gear: "[Rope, Torches: 5]"

fields:
  class: {type: text, optional: yes, help: "One class, or several with their levels: Paladin 5 / Warlock 2."}
  subclass: &words {type: text, optional: yes}
  species: {<<: *words, aliases: [race]}
  background: *words
  size: {<<: *words, otherwise: peoples.size}
  type: *words
  subtype: *words
  alignment: *words
  level:
    min: 1
    max: 20
    optional: yes
    otherwise: at_most(levels_named, 20) if class_levels and all_levels_named else none
  cr: {type: number, label: CR, min: 0, max: 30, optional: yes, fraction: yes, aliases: [challenge, challenge_rating]}
  lair_xp: {min: 0, optional: yes, label: XP in its lair}
  lair_legendary_uses: {min: 1, optional: yes, label: Legendary actions in its lair}
  written_for: {choices: ["2014", "2024"], optional: yes, hidden: yes, help: "The only edition that has it. The other marks it so."}
  caster_level: {min: 1, max: 20, optional: yes, hidden: yes, help: "For a monster. It gives its slots and its cantrips' dice."}
  shield: {type: flag, default: no, final: yes}
  ac_note: *words
  speed:
    type: distance
    aliases: [walk]
    otherwise: first(peoples.speed - weight_of_armour, unknown)
    final: yes
  fly: &speed {type: distance, optional: yes, final: yes}
  swim: *speed
  climb: *speed
  burrow: *speed
  hover: {type: flag, default: no}
  speed_note: *words
  senses: &final_words {<<: *words, final: yes}
  languages: *final_words
  vulnerabilities: {<<: *final_words, aliases: [damage_vulnerabilities]}
  resistances: {<<: *final_words, aliases: [damage_resistances]}
  immunities: {<<: *final_words, aliases: [damage_immunities]}
  condition_immunities: *final_words
  spell_stat: {type: stat, optional: yes, aliases: [spellcasting_ability], hidden: yes}
  temp_hp: {min: 0, optional: yes, label: Temporary HP, aliases: [temporary_hp, temporary_hit_points]}

values:
  levels_named: {formula: sum(c.levels for c in class_levels), hidden: yes}
  all_levels_named: {formula: not any(not known(c.levels) for c in class_levels), hidden: yes}
  level_in:
    takes: [wanted]
    formula: sum(c.level for c in class_levels if wanted in [c.name, c.counts_as])
    term: level
    hidden: yes
  has_an_unknown_class: {formula: any(not known(c.hit_die) for c in class_levels), hidden: yes}
  starting_class: {formula: 'pick((c.name for c in class_levels), 1)', hidden: yes}
  new_level:
    formula: level_reached_at(xp) if known(level) and known(xp) and not (foe or known(cr)) and level_reached_at(xp) > level else none
    hidden: yes
  proficiency_bonus:
    formula: 2 + floor((at_least(first(cr, level, unknown), 1) - 1) / 4)
    term: proficiency
    signed: yes
    stated: warn
    type: integer
  ac:
    label: AC
    aliases: [armour_class]
    formula: worked(worn_ac) + shield_bonus
    stated: warn
    # With no armour named, a stated figure is natural armour or magic, which no formula knows.
    warn_when: armour
    type: integer
  worn_ac: {formula: armour.base + worked(armour.dex_bonus) if armour else 10 + DEX_mod, hidden: yes}
  shield_bonus: {formula: 2 if shield else 0, term: shield, quiet: yes, hidden: yes}
  hit_dice:
    formula: class_hit_dice
    stated: quiet
    type: dice
  class_hit_dice:
    formula: >-
      dice_gathered(sum(dice(c.level, c.sides) for c in class_levels))
      if class_levels and not any(not known(c.sides) or not known(c.level) for c in class_levels) else none
    hidden: yes
  hit_dice_boxes: {formula: none if foe else dice_count(hit_dice), label: Hit dice, ticks: boxes, spent_as: [hit_dice], hidden: yes}
  hp_dice:
    formula: hit_dice if dice_bonus(hit_dice) != 0 else hit_dice + dice_count(hit_dice) * CON_mod
    hidden: yes
  hp:
    label: HP
    aliases: [hit_points, health]
    help: The maximum. Hit points that are lost go under damage.
    formula: first(worked(hp_by_level) if known(level) and not known(cr) else at_least(floor(average(hp_dice)), 1), unknown)
    stated: warn
    # A player may have rolled theirs.
    warn_when: not known(level) or known(cr)
    type: integer
    min: 1
    rolled: in_fight
    roll_from: hp_dice if roll_hp else none
  # The first die counts in full, and each later one as its average rounded up.
  hp_by_level:
    formula: >-
      sum(worked(c.hp) for c in class_levels) if known(class_hit_dice) and hit_dice == class_hit_dice
      else at_least(floor(average(hp_dice) + (dice_sides(hit_dice) - 1) / 2 + (dice_count(hit_dice) - 1) / 2), at_least(dice_count(hit_dice), 1))
    hidden: yes
  xp:
    label: XP
    formula: xp_by_cr(cr)
    stated: warn
    # A harmless creature of CR 0 is worth nothing.
    warn_when: cr != 0 or xp != 0
    type: integer
    min: 0
  initiative:
    formula: DEX_mod
    signed: yes
    stated: warn
    # A stat block of the 2024 rules may add its proficiency once or twice, without saying so.
    warn_when: not (known(cr) and initiative - DEX_mod in [proficiency_bonus, 2 * proficiency_bonus])
    type: integer
  weight_of_armour:
    formula: 10 if known(armour.strength) and known(STR) and STR < armour.strength and not peoples.bears_armour else 0
    term: heavy armour
    quiet: yes
    hidden: yes
  too_heavy: {formula: weight_of_armour > 0, hidden: yes}
  attuned_to:
    formula: >-
      join(armour.name if armour.needs_attunement and armour.attuned else none,
      join(w.name for w in weapons if w.needs_attunement and w.attuned), join(g.name for g in gear if g.needs_attunement and g.attuned))
    hidden: yes
  not_attuned_to:
    formula: >-
      join(armour.name if armour.needs_attunement and not armour.attuned else none,
      join(w.name for w in weapons if w.needs_attunement and not w.attuned),
      join(g.name for g in gear if g.needs_attunement and not g.attuned))
    hidden: yes
  has_main_weapon: {formula: any(not w.off_hand for w in weapons), hidden: yes}
  features_taking: {takes: [time], formula: join(f.name for f in features if f.takes == time), hidden: yes}
  # For the fight sheet and the forecast alike.
  d20_to_hit: {takes: [to_hit, guard], formula: "at_most(at_least(guard - to_hit, 2), 20)", hidden: yes}
  d20_to_save: {takes: [to_save, dc], formula: "at_least(dc - to_save, 1)", hidden: yes}
  attacks_per_action: "1"
  attunement_limit: {formula: "3", hidden: yes}
  squares: {formula: floor(speed / square), unit: sq}
  best_speed: {formula: "fly if fly > first(speed, 0) else speed", hidden: yes}
  standing_up: {formula: floor(best_speed / 2) if is_prone else 0, hidden: yes}
  longest_reach:
    formula: floor(max(5, max(w.reach for w in weapons), max(a.reach_in_text for a in actions)) / square)
    hidden: yes
  passive_perception: {formula: 'worked(passive_score("Perception", "WIS checks"))', stated: warn, type: integer}
  passive_insight: {formula: 'worked(passive_score("Insight", "WIS checks"))', stated: warn, type: integer}
  passive_investigation: {formula: 'worked(passive_score("Investigation", "INT checks"))', stated: warn, type: integer}
  legendary_uses:
    label: Legendary actions
    formula: 3 if legendary_actions else 0
    stated: quiet
    type: integer

tracks:
  hp: {size: hp, label: Hit points, write_in: yes}

warnings:
  - when: known(level) and class_levels and all_levels_named and level != levels_named
    say: has class levels that do not add up to the level, which is at most 20; correct one of them
    about: class
  - when: count(known(c.sides) for c in class_levels) > 1 and any(not known(c.level) for c in class_levels)
    say: has several classes without their levels; write them as in Paladin 5 / Warlock 2
    about: class
  - when: >-
      has_an_unknown_class
      and any(known(s.class) and not any(s.class in [c.name, c.counts_as] for c in class_levels) for s in subclass_options)
    say: has a subclass that belongs to no class of theirs, so it gives nothing; correct the class
    about: class
  - when: count(k != "" for k in weapon_masteries) > masteries and not has_an_unknown_class
    say: has more weapon masteries than their classes give, which by the 2014 rules is none; remove some
    about: weapon_masteries
  - when: known(new_level)
    say: has the XP for a new level; raise the level when they take it
    about: xp
  - when: >-
      count(g.needs_attunement and g.attuned for g in gear) + count(w.needs_attunement and w.attuned for w in weapons)
      + count(armour.needs_attunement and armour.attuned) > attunement_limit
    say: 'is attuned to more items than the rules allow; write attuned: no on those that are only carried'

cards: [spells]

tick_phrases:
  each: ["#/day each"]
  once:
    - "#/day"
    - "#/short rest"
    - "#/long rest"
    - "# slots"
    - "# slot"
    - recharge ?
    - recharges after a short or long rest
    - recharges after a long rest

initiative:
  dice: d20
  value: initiative
  advantage: initiative_edge
  last_tie: gm
  copies_roll_once: group_initiative
  events:
    - {name: The lair, total: 20, when: lair_actions, text: "{name} may use one lair action: {lair_actions}."}

footprint: >-
  4 if "Gargantuan" in first(size, "") else
  3 if "Huge" in first(size, "") else
  2 if "Large" in first(size, "") else 1

reach:
  move up to:
    squares: floor((best_speed - standing_up) / square)
    swims: floor((swim - standing_up) / square)
    flies: floor((fly - standing_up) / square)
    within: longest_reach
    when: best_speed > 0 or not is_incapacitated
  only dash up to:
    squares: floor((2 * best_speed - standing_up) / square)
    swims: floor((2 * swim - standing_up) / square)
    flies: floor((2 * fly - standing_up) / square)
    within: longest_reach
    when: not is_incapacitated

boss: legendary_actions or lair_actions

difficulty:
  cost: xp
  unit: XP
  rank: cr
  award: yes
  budgets: {low: low_budget(level), moderate: moderate_budget(level), high: high_budget(level)}
  source: SRD 5.2.1
  instead:
    - when: encounter_budgets == 2014
      source: 2014 Basic Rules
      thresholds: yes
      budgets:
        easy: pick(thresholds_2014(level), 1)
        medium: pick(thresholds_2014(level), 2)
        hard: pick(thresholds_2014(level), 3)
        deadly: pick(thresholds_2014(level), 4)
      multiplier: multiplier_2014(crowd_2014(foe_count) + (1 if player_count < 3 else -1 if player_count > 5 else 0))

swimming:
  can: swim > 0
  # On land these can hardly move.
  must: first(swim, 0) > first(speed, 0) and first(speed, 0) <= 10 and first(fly, 0) == 0

examples:
  - name: A level 5 wizard
    character: {class: Wizard, level: 5, stats: {DEX: 14, CON: 14, INT: 18}, speed: 30, skills: {Arcana: expertise}}
    expect:
      proficiency_bonus: 3
      spell_dc: 15
      hp: 32
      ac: 12
      squares: 6
      slots: [4, 3, 2]
      skills["Arcana"]: 10
