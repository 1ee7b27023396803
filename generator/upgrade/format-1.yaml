# What the bundled games did in format 1 that they no longer do. Each holds for the games that extend it, too.
5e:
  # An item that typed this key took nothing from a bundled entry of its name, unless that was one of `always_taken`.
  turned_away_by: {weapons: damage, armour: base, features: modifiers, gear: modifiers}
  always_taken: [
    Padded, Leather, Studded Leather, Hide, Chain Shirt, Scale Mail, Breastplate, Half Plate, Ring Mail, Chain Mail,
    Splint, Plate, Club, Dagger, Handaxe, Javelin, Mace, Quarterstaff, Spear, Battleaxe, Glaive, Greataxe, Greatsword,
    Longsword, Rapier, Scimitar, Shortsword, Warhammer, Light Crossbow, Shortbow, Longbow]
  # An import wrote these for what a tool gave beyond the game, so they stood in for nothing.
  never_stood_in: [On all saves, On all skills]
  numbers_in_dice:
    - {list: weapons, fields: [damage, versatile], add: adds_ability, because: as its damage is not the whole}
  granted_by_words:
    - entry: Fighting Style
      list: features
      words:
        Archery: [archery]
        Defense: [defense, defence]
        Dueling: [dueling, duelling]
        Great Weapon Fighting: [great weapon]
        Protection: [protection]
        Two-Weapon Fighting: [two-weapon, two weapon]
  assumed_of_items:
    - list: weapons
      when: not proficient and not known(entered(proficient))
      add: proficient
      because: which their class and species do not give
    - list: weapons
      when: known(radiance) and "radiant" in first(second_type, "")
      add: radiance_counted
      because: as its extra damage may have a paladin's 1d8 in it
  # Where `when` holds, format 1 guessed that `figure` was typed already, and left it out.
  left_out:
    - when: >-
        known(pact_boxes) and (any(f.listed and "Pact Magic" in f.name and (f.uses > 0 or "rest" in f.name) for f in features)
        or (known(slots) and known(table_slots) and sum(slots) == sum(table_slots) + first(pact_slots, 0)))
      figure: pact_boxes
      called: boxes of their own for pact slots
      typed_under: [slots, features]
      turn_off: pact_slots_apart
  dropped:
    - values:
        exhaustion_effect:
          formula: >-
            none if first(exhaustion, 0) == 0 else "dead" if exhaustion >= 6
            else exhaustion_by_level(exhaustion) if edition == 2014 else exhaustion_by_level_2024(exhaustion)
          hidden: yes
      bands:
        exhaustion_by_level:
          exact:
            "1": disadvantage on checks
            "2": disadvantage on checks, and half speed
            "3": disadvantage on checks, attacks and saves, and half speed
            "4": disadvantage on checks, attacks and saves, half speed and half maximum HP
            "5": disadvantage on checks, attacks and saves, speed 0 and half maximum HP
        exhaustion_by_level_2024:
          exact:
            "1": −2 on d20 rolls, and 5 feet slower
            "2": −4 on d20 rolls, and 10 feet slower
            "3": −6 on d20 rolls, and 15 feet slower
            "4": −8 on d20 rolls, and 20 feet slower
            "5": −10 on d20 rolls, and 25 feet slower
      if_it_uses: [exhaustion_effect, exhaustion_by_level, exhaustion_by_level_2024]

old-school:
  numbers_in_dice:
    - {list: weapons, fields: [damage], add: adds_ability, because: as its damage is not the whole}

dropships:
  dropped:
    - if_it_uses: [stopped(, needed(, hurts(, expected(]
      lists:
        weapons:
          values:
            stopped: {takes: [target, cover], formula: "stars_stopped(target.armour, cover, pierce) - extra_stars"}
            needed: {takes: [target, cover], formula: "at_least(stopped(target, cover) + 1, 0)"}
            hurts: {takes: [target, cover], formula: "star_chance(pool, needed(target, cover))", percent: yes}
            expected: {takes: [target, cover], formula: 'average_above(symbols(pool, fabletop, "star"), stopped(target, cover))'}
    - if_it_uses: [attacks_with_dice(]
      values:
        attacks_with_dice: {takes: [dice], formula: dice == melee or any(dice == w.pool or dice == w.pool_at(20) for w in weapons)}

far-wastes:
  dropped:
    - if_it_uses: [base_evasion]
      fields: {base_evasion: {term: "", hidden: yes}}
      values: {evasion: {formula: base_evasion + armour.evasion}}
