# Rests, experience, levels and money, by SRD 5.1 and SRD 5.2.1.
rests:
  short:
    label: Short rest
    unless: edition == 2024 and damage >= hp
    sets: {exhaustion: "at_least(exhaustion - 1, 0) if is_tireless else exhaustion"}
    eases: {Exhaustion: 1 if is_tireless else 0}
    restores:
      pact_boxes: all
      slots: all if caster == "pact" else 0
      features: all if says_short_rest(name) or says_short_rest(text) else short_rest
      actions: &by_its_words all if per == "short rest" or says_short_rest(name) or says_short_rest(text) else short_rest
      bonus_actions: *by_its_words
      reactions: *by_its_words
      spells: all if per == "short rest" else 0
    note: Hit dice and Arcane Recovery are each player's to spend, so enter what those gave.
  long:
    label: Long rest
    unless: damage >= hp
    sets: {damage: "0", temp_hp: none, exhaustion: "at_least(exhaustion - 1, 0)"}
    eases: {Exhaustion: "1"}
    restores:
      hit_dice: all if edition == 2024 else at_least(floor(hit_dice_boxes / 2), 1)
      pact_slots: all
      features: all
      actions: all
      bonus_actions: all
      reactions: all
      spells: all
    note: >-
      It is assumed that they ate and drank, and that every feature's uses come back. An item's charges go by its own
      text, so they are left as they were.

experience:
  starts_at: least_xp(level)

levels:
  list: class_levels
  ready: new_level
  choose: raised.next_choices

money:
  list: coin_purse
  field: amount
  coins:
    pp: [platinum, platinum pieces, platinum coins]
    gp: [gold, gold pieces, gold coins]
    ep: [electrum, electrum pieces, electrum coins]
    sp: [silver, silver pieces, silver coins]
    cp: [copper, copper pieces, copper coins]

values:
  says_short_rest:
    takes: [words]
    formula: any(phrase in first(words, "") for phrase in ["/short rest", "recharges after a short or long rest"])
    hidden: yes
  is_tireless: {formula: edition == 2024 and level_in("Ranger") >= 10, hidden: yes}

bands:
  least_xp:
    exact: {
      1: 0, 2: 300, 3: 900, 4: 2700, 5: 6500, 6: 14000, 7: 23000, 8: 34000, 9: 48000, 10: 64000, 11: 85000,
      12: 100000, 13: 120000, 14: 140000, 15: 165000, 16: 195000, 17: 225000, 18: 265000, 19: 305000, 20: 355000}

lists:
  class_levels:
    values:
      subclass_level:
        formula: >-
          none if not known(hit_die_by_class(counts_as)) else 3 if edition == 2024
          else 1 if counts_as in ["Cleric", "Sorcerer", "Warlock"] else 2 if counts_as in ["Druid", "Wizard"] else 3
        hidden: yes
      has_a_subclass: {formula: 'any(first(s.class, name) in [name, counts_as] for s in subclass_options)', hidden: yes}
      reaches: {takes: [wanted, at], formula: counts_as == wanted and level + 1 in at, hidden: yes}
      next_choices:
        formula: >-
          join(
          "a subclass" if level + 1 >= subclass_level and not has_a_subclass else none,
          "an Epic Boon" if edition == 2024 and level + 1 == 19
          else "an Ability Score Improvement or a feat"
          if level + 1 in [4, 8, 12, 16, 19] or reaches("Fighter", [6, 14]) or reaches("Rogue", [10]) else none,
          next_choice_2014 if edition == 2014 else next_choice_2024,
          "a Fighting Style" if reaches("Paladin", [2]) or reaches("Ranger", [2])
          or (reaches("Fighter", [10 if edition == 2014 else 7]) and subclass_options["Champion"]) else none,
          "Eldritch Invocations" if reaches("Warlock", [2, 5, 7, 9, 12, 15, 18]) else none,
          "a Mystic Arcanum" if reaches("Warlock", [11, 13, 15, 17]) else none,
          "Spell Mastery" if reaches("Wizard", [18]) else "Signature Spells" if reaches("Wizard", [20]) else none,
          "any new spells" if casting in ["full", "half", "third", "pact"] else none)
        hidden: yes
      next_choice_2014:
        formula: >-
          join(
          "Expertise" if reaches("Bard", [3, 10]) or reaches("Rogue", [6]) else none,
          "Magical Secrets" if reaches("Bard", [10, 14, 18]) else none,
          "a Favored Enemy" if reaches("Ranger", [6, 14]) else none,
          "a favored terrain" if reaches("Ranger", [6, 10]) else none,
          "Metamagic" if reaches("Sorcerer", [3, 10, 17]) else none,
          "a Pact Boon" if reaches("Warlock", [3]) else none)
        hidden: yes
      next_choice_2024:
        formula: >-
          join(
          "Expertise" if reaches("Bard", [2, 9]) or reaches("Rogue", [6]) or reaches("Ranger", [2, 9])
          or reaches("Wizard", [2]) else none,
          "a skill" if reaches("Barbarian", [3]) else none,
          "a weapon mastery" if reaches("Barbarian", [4, 10]) or reaches("Fighter", [4, 10, 16]) else none,
          "Blessed Strikes" if reaches("Cleric", [7]) else none,
          "Elemental Fury" if reaches("Druid", [7]) else none,
          "Metamagic" if reaches("Sorcerer", [2, 10, 17]) else none)
        hidden: yes
