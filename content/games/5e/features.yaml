# Features that several classes share, fighting styles and feats. A character names those that were a choice.
fields:
  weapon_masteries:
    optional: yes
    many: yes
    open: yes
    help: The kinds of weapon that they chose for Weapon Mastery.
    choices: [
      Battleaxe, Blowgun, Club, Dagger, Dart, Flail, Glaive, Greataxe, Greatclub, Greatsword, Halberd, Hand Crossbow,
      Handaxe, Heavy Crossbow, Javelin, Lance, Light Crossbow, Light Hammer, Longbow, Longsword, Mace, Maul,
      Morningstar, Musket, Pike, Pistol, Quarterstaff, Rapier, Scimitar, Shortbow, Shortsword, Sickle, Sling, Spear,
      Trident, War Pick, Warhammer, Whip]

values:
  has_fighting_style:
    formula: >-
      any("Style" in f.name or f.name in ["Archery", "Defense", "Defence", "Dueling", "Duelling", "Great Weapon Fighting",
      "Protection", "Two-Weapon Fighting", "Two Weapon Fighting"] for f in features)
    hidden: yes
  # By the 2014 rules it cannot be gained a second time.
  first_unarmored_class:
    formula: pick((c.counts_as for c in class_levels if c.counts_as in ["Barbarian", "Monk"]), 1)
    hidden: yes
  masteries:
    formula: >-
      melee_masteries + fighter_masteries(level_in("Fighter"))
      + 2 * count(c.counts_as in ["Paladin", "Ranger", "Rogue"] for c in class_levels) if edition == 2024 else 0
    hidden: yes
  melee_masteries: {formula: barbarian_masteries(level_in("Barbarian")), hidden: yes}
  kinds_to_master: {formula: count(k != "" for k in union(w.weapon_kind for w in weapons if w.can_be_mastered)), hidden: yes}
  masteries_to_choose: {formula: not known(weapon_masteries) and kinds_to_master > masteries, hidden: yes}

library:
  features:
    Unarmored Defense:
      aliases: [Unarmoured Defence, Unarmoured Defense]
      brief: >-
        Without armour{" or shield, AC is 10 + DEX + WIS" if first_unarmored_class == "Monk" else ", AC is 10 + DEX + CON"}.
      modifiers:
        - to: ac
          or: 10 + DEX_mod + CON_mod + shield_bonus
          when: not armour and (first_unarmored_class == "Barbarian" or (edition == 2024 and level_in("Barbarian")))
        - to: ac
          or: 10 + DEX_mod + WIS_mod
          when: not armour and not shield and (first_unarmored_class == "Monk" or (edition == 2024 and level_in("Monk")))
    Extra Attack:
      takes: action
      brief: Attack **{"twice" if attacks_per_action == 2 else "three times" if attacks_per_action == 3 else "four times"}**.
      modifiers: {attacks_per_action: {or: 'at_least(fighter_attacks(level_in("Fighter")), 2)'}}
    Channel Divinity:
      takes: action
      uses: >-
        = max(cleric_channels(level_in("Cleric")), 1 if level_in("Paladin") >= 3 else 0) if edition == 2014
        else cleric_channels_2024(level_in("Cleric")) + paladin_channels_2024(level_in("Paladin"))
      short_rest: = uses if edition == 2014 else 1
      brief: "{'Back on a short rest' if edition == 2014 else 'One back on a short rest, all on a long'}."
    Evasion: {brief: "A DEX save for half damage takes none on a success, and half on a failure."}
    Uncanny Dodge: {takes: reaction, brief: Halve the damage of a hit from an attacker that you can see.}
    Expertise: {brief: "Double proficiency in the skills that you chose, marked with two dots."}
    Land's Stride: {brief: "Natural difficult terrain and thorns do not hinder you. Advantage against magic plants."}
    Weapon Mastery:
      brief: >-
        {"Tick the" if masteries_to_choose else "The mastery beside a weapon works for the"} {masteries} kinds{" of weapon"
        if masteries_to_choose else ""} that you chose{": " if known(weapon_masteries) else ""}{join(weapon_masteries)}.

    # "Fighting Style: Archery" in a list gives the style's name as its text.
    Fighting Style:
      brief: One style of your choice.
      grants:
        features:
          Archery: {when: text == "Archery"}
          Defense: {when: 'text in ["Defense", "Defence"]'}
          Dueling: {when: 'text in ["Dueling", "Duelling"]'}
          Great Weapon Fighting: {when: text == "Great Weapon Fighting"}
          Protection: {when: text == "Protection"}
          Two-Weapon Fighting: {when: 'text in ["Two-Weapon Fighting", "Two Weapon Fighting"]'}
    Archery:
      aliases: ["Fighting Style: Archery", Fighting Style (Archery), Archery Fighting Style]
      brief: +2 to hit with ranged weapons, which is counted in.
      modifiers: {weapons.attack: {add: 2, when: kind == "ranged", group: archery}}
    Defense:
      aliases: [Defence, "Fighting Style: Defense", Fighting Style (Defense), Defense Fighting Style]
      brief: +1 AC in armour, which is counted in.
      modifiers: {ac: {add: 1, when: armour, group: defense}}
    Dueling:
      aliases: [Duelling, "Fighting Style: Dueling", Fighting Style (Dueling), Dueling Fighting Style]
      brief: +2 damage with a melee weapon in one hand and no other weapon, which is counted in.
      modifiers:
        weapons.hit:
          add: 2
          when: kind == "melee" and not ("two-handed" in properties or off_hand or "Unarmed" in name or damage_is_whole)
          group: dueling
        # Whole damage has it counted in, and lends its bonus to the two-handed dice.
        weapons.two_handed_hit: {add: -2, when: damage_is_whole and not versatile_is_whole and not off_hand, group: dueling}
    Great Weapon Fighting:
      aliases: ["Fighting Style: Great Weapon Fighting", Fighting Style (Great Weapon Fighting)]
      takes: action
      brief: With a melee weapon in two hands, {"reroll each 1 or 2 for damage once" if edition == 2014 else "a 1 or 2 for damage counts as 3"}.
    Protection:
      aliases: ["Fighting Style: Protection", Fighting Style (Protection), Protection Fighting Style]
      takes: reaction
      brief: With a shield, give disadvantage to an attack on someone within 5 feet.
    Two-Weapon Fighting:
      aliases: [Two Weapon Fighting, "Fighting Style: Two-Weapon Fighting", Fighting Style (Two-Weapon Fighting)]
      takes: bonus action
      brief: Your ability is added to off-hand damage, and is counted in.
      modifiers: {weapons.hit: {add: "at_least(ability, 0)", when: off_hand and not damage_is_whole, group: two weapons}}

    Grappler:
      brief: >-
        Advantage to attack what you grapple. {"An action and another grapple check restrain you both" if edition == 2014
        else "Once a turn, an unarmed hit both hurts and grapples. You drag your size or less at full speed"}.
    # SRD 5.1 has no feat of this name, and the one that 2014 tables use gives another bonus.
    Alert:
      brief: "{'Proficiency is added to initiative, which you may swap with an ally' if edition == 2024 else 'A feat of your own book'}."
      modifiers: {initiative: {add: proficiency_bonus, when: edition == 2024}}
    Magic Initiate: {uses: = 1 if edition == 2024 else 0, brief: "Two cantrips, and a 1st-level spell that is free once a long rest."}
    Savage Attacker: {takes: action, brief: "Once a turn, roll a weapon's damage twice and use either."}
    Skilled: {brief: Three more skills or tools.}
    Boon of Combat Prowess: {takes: action, brief: "Once a round, a miss hits."}
    Boon of Dimensional Travel: {takes: action, brief: Teleport 30 feet after you attack or use magic.}
    Boon of Fate: {uses: 1, short_rest: 1, brief: Add or take 2d4 on a d20 roll within 60 feet. Back on a rest or at initiative.}
    Boon of Irresistible Offense:
      brief: Your bludgeoning, piercing and slashing ignore resistance. A 20 adds the score that this feat raised to the damage.
    Boon of Spell Recall: {brief: A slot of 1st to 4th level is kept if a d4 shows its level.}
    Boon of the Night Spirit:
      takes: bonus action
      brief: In dim light or darkness, turn invisible until you next act. There you resist all but psychic and radiant.
    Boon of Truesight: {brief: Truesight to 60 feet., modifiers: {senses: truesight 60 ft.}}
