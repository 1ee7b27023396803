# What a character or a monster lists. Actions are in abilities.yaml, spells in spellcasting.yaml, and
# conditions in conditions.yaml.
lists:
  armour:
    single: yes
    number: magic
    described_under: gear
    works_when: attuned
    fields:
      base: {aliases: [ac], term: armour}
      max_dex: {optional: yes, min: 0, help: The most that DEX adds. Leave it out for light armour; 0 for heavy.}
      magic: {default: 0}
      item_type: &label {type: text, optional: yes, hidden: yes}
      rarity: *label
      strength: {optional: yes}
      stealth_disadvantage: {type: flag, default: no}
      needs_attunement: &needs_attunement {type: flag, default: no, hidden: yes}
      attuned: &attuned {type: flag, default: yes, hidden: yes}
      uses: &uses {default: 0, min: 0, ticks: boxes}
      brief: &brief {type: template, hidden: yes, help: One line that may hold figures. It stands in for text.}
      text: &text {type: prose, optional: yes, otherwise: brief, aliases: [description, desc, notes]}
      full_text: &full_text {type: prose, optional: yes, hidden: yes, help: For its card.}
    values:
      dex_bonus: {formula: dex_in_use + magic_in_use, quiet: yes}
      dex_in_use:
        formula: 0 if max_dex == 0 else at_most(DEX_mod, max_dex) if known(max_dex) else DEX_mod
        term: DEX
        quiet: yes
        hidden: yes
      magic_in_use: &magic_in_use {formula: magic if attuned else 0, term: magic, quiet: yes, hidden: yes}
      is_heavy: {formula: max_dex == 0, hidden: yes}
  saves:
    always: yes
    short: [bonus, training]
    main: bonus
    fields: &trained
      stat: {type: stat, required: yes}
    values:
      # A file that lists two saves has stated its own. With fewer, they are added to those of the first class.
      training: &training
        formula: >-
          "proficient" if listed or (not known(cr) and count(s.listed for s in saves) < 2
          and any(name in c.saves for c in class_levels if c.name == starting_class)) else "none"
        stated: quiet
        choices: [none, half, proficient, expertise]
      trained: &from_training
        formula: >-
          2 * proficiency_bonus if training == "expertise" else proficiency_bonus if training == "proficient"
          else floor(proficiency_bonus / 2) if training == "half" else 0
        term: training
        quiet: yes
        hidden: yes
      bonus: &bonus
        formula: stat + trained
        signed: yes
        stated: warn
        # A stat block's bonuses take in expertise and magic without saying so.
        warn_when: not foe
        type: integer
  skills:
    open: yes
    always: yes
    short: [bonus, training]
    main: bonus
    fields: *trained
    values:
      training: {<<: *training, formula: '"proficient" if listed else "none"'}
      trained: *from_training
      bonus: *bonus
  tool_kits:
    label: Tools
    aliases: [tools]
    open: yes
    also_under: [skills]
    short: [bonus, training]
    main: bonus
    fields:
      stat: {type: stat, optional: yes, help: "With none, the ability is added at the table."}
    values:
      training: {<<: *training, formula: '"proficient"'}
      trained: *from_training
      bonus: {<<: *bonus, formula: "first(stat, 0) + trained"}
  weapons:
    number: magic
    described_under: gear
    works_when: attuned
    fields:
      damage: {type: dice, optional: yes, term: ""}
      type: {type: text, optional: yes, aliases: [damage_type]}
      second_damage: {aliases: [extra_damage], type: dice, optional: yes, help: Damage of a second type.}
      second_type: {<<: &words {type: text, optional: yes}, aliases: [extra_type]}
      radiance_counted: {type: flag, optional: yes, hidden: yes, help: Write yes if its extra damage already has a paladin's 1d8.}
      kind: {choices: [melee, ranged], default: melee}
      weapon_category:
        aliases: [category]
        choices: [simple, martial]
        hidden: yes
        otherwise: '"simple" if name in ["Greatclub", "Light Hammer", "Sickle"] else none'
      weapon_kind: {type: text, otherwise: name, hidden: yes, help: "The plain weapon that it is, such as Longsword."}
      properties: {<<: *words, many: yes}
      mastery_property: {<<: *words, aliases: [mastery], hidden: yes}
      range: &distance {type: distance, optional: yes}
      long_range: *distance
      versatile: {type: dice, optional: yes}
      magic: {default: 0}
      item_type: *label
      rarity: *label
      adds_ability:
        type: flag
        optional: yes
        hidden: yes
        help: Whether the ability and magic are added to its damage. Without this, they are added to bare dice alone.
      proficient:
        type: flag
        final: yes
        otherwise: >-
          known(cr) or not class_levels or not known(weapon_category) or weapon_kind == "Unarmed Strike"
          or any(not known(c.weapons_gained) or weapon_category in c.weapons_gained or weapon_kind in c.weapons_gained
          or any(p in c.weapons_gained for p in properties) for c in class_levels)
      off_hand: {type: flag, optional: yes, help: The bonus action attack of two-weapon fighting.}
      monk_weapon:
        type: flag
        hidden: yes
        otherwise: >-
          kind == "melee" and (weapon_category == "simple" or "light" in properties) if edition == 2024
          else kind == "melee" and weapon_category == "simple" and not ("heavy" in properties or "two-handed" in properties)
      stat: {type: stat, optional: yes, hidden: yes}
      ammo: {default: 0, min: 0, ticks: circles}
      count: {default: 0, min: 0, ticks: boxes, rolled: always}
      needs_attunement: *needs_attunement
      attuned: *attuned
      uses: *uses
      brief: *brief
      text: *text
      full_text: *full_text
    values:
      ability:
        formula: >-
          first(stat, max(STR_mod, DEX_mod) if "finesse" in properties else DEX_mod if kind == "ranged" else STR_mod)
        hidden: yes
      magic_in_use: *magic_in_use
      attack:
        formula: worked(ability) + (proficiency_bonus if proficient else 0) + magic_in_use
        signed: yes
        stated: warn
        type: integer
      # The book gives a fist and a blowgun 1 in place of dice.
      damage_is_whole:
        formula: >-
          not adds_ability if known(adds_ability)
          else no if weapon_kind in ["Unarmed Strike", "Blowgun"] and dice_count(entered(damage)) == 0 and dice_bonus(entered(damage)) == 1
          else first(dice_bonus(entered(damage)), 0) != 0
        hidden: yes
      # Only a penalty counts towards off-hand damage.
      hit: damage if damage_is_whole else damage + (at_most(ability, 0) if off_hand else worked(ability)) + magic_in_use
      second_hit: {formula: second_damage if attuned else none, hidden: yes}
      # A paladin's, beside a second type of the weapon's own.
      radiance: {formula: none, type: dice, hidden: yes}
      bonus_to_roll: {formula: attack, signed: yes, hidden: yes}
      versatile_is_whole: {formula: "not adds_ability and first(dice_bonus(entered(versatile)), 0) != 0", hidden: yes}
      two_handed_hit: >-
        versatile if versatile_is_whole
        else versatile + dice_bonus(entered(damage)) if damage_is_whole
        else versatile + worked(ability) + magic_in_use
      average: at_least(floor(average(hit)), 0) + floor(average(first(second_hit, 0))) + floor(average(first(radiance, 0)))
      can_be_mastered:
        formula: >-
          masteries > 0 and not known(cr) and known(mastery_property) and (kind == "melee" or masteries > melee_masteries)
        hidden: yes
      mastery_rule:
        formula: >-
          mastery_rules(mastery_property)
          if can_be_mastered and (not known(weapon_masteries) or weapon_kind in weapon_masteries) else none
        hidden: yes
      mastery_dc: {formula: 8 + ability + proficiency_bonus if mastery_property == "Topple" else none, hidden: yes}
      reach: {formula: 'none if kind == "ranged" else 10 if "reach" in properties else 5', unit: ft, stated: quiet}
      strikes_to: {formula: reach, hidden: yes}
      shoots_to: {formula: "first(range, none)", hidden: yes}
      shoots_at_most: {formula: "first(long_range, none)", hidden: yes}
      reach_squares: {formula: floor(reach / square), unit: sq}
      squares: {formula: floor(range / square), unit: sq}
      long_squares: {formula: floor(long_range / square), unit: sq}
    warnings:
      - when: not known(off_hand) and ("off hand" in name or "off-hand" in name or "offhand" in name)
        say: 'adds its ability to the damage like a main weapon; write off_hand: yes to leave that out, or off_hand: no'
      - when: >-
          magic == 0 and any(plus in name for plus in ["+1", "+2", "+3"]) and attack == ability + proficiency_bonus
          and not known(cr)
        say: 'has no bonus from the plus in its name; write magic: 1, or whatever it is'
      - when: >-
          not proficient and not known(entered(proficient))
          and (any(not known(s.class) for s in subclass_options) or (peoples and not known(peoples.speed)))
        say: >-
          is not among their class's weapons, and gmfolio cannot tell whether their subclass or species adds it; write
          proficient: yes, or proficient: no
  features:
    aliases: [traits, special_abilities, feats]
    also_under: [actions, bonus_actions, reactions]
    library_is_a_sample: yes
    brackets: applies_to
    fields:
      applies_to: {type: text, optional: yes, hidden: yes, help: The cantrip that an invocation changes.}
      short_rest: {min: 0, optional: yes, hidden: yes, help: How many of its uses a short rest gives back.}
      takes: {choices: [action, bonus action, reaction], optional: yes, hidden: yes, help: Where it is listed on the sheet.}
      full_text: *full_text
    values:
      # An imported character lists every feature, to give its card a text, though the sheet has the game's one line.
      runs_on: {formula: not listed or (known(full_text) and known(brief) and text == brief), hidden: yes}
      # "Agonizing Blast: Chill Touch" gives the spell as its text.
      chosen_spell: {formula: text if any(s.name == text for s in spells) else applies_to, hidden: yes}
    warnings:
      - when: >-
          known(applies_to) and (edition == 2024 or applies_to != "Eldritch Blast")
          and any(s.level == 0 and known(s.damage) for s in spells) and not any(s.name in chosen_spell for s in spells)
        say: 'is for a cantrip that they do not have; name theirs in brackets, as in Agonizing Blast (Chill Touch)'
  gear:
    works_when: attuned
    library_is_a_sample: yes
    personal: [count, uses, attuned]
    fields:
      item_type: *label
      rarity: *label
      needs_attunement: *needs_attunement
      attuned: *attuned
      brief: *brief
      text: *text
      full_text: *full_text
    values:
      # An imported pack has many such things, whose names are all that a sheet needs.
      runs_on: {formula: known(full_text) and not known(text) and count == 0 and uses == 0, hidden: yes}
    warnings:
      - when: name == "Shield" and not shield and ac < worn_ac + 2
        say: 'adds nothing to AC under gear; write shield: yes, or call it a spare shield'
      - when: >-
          name in ["Staff of Power", "Staff of the Magi", "Staff of the Woodlands", "Luck Blade"]
          and not any(w.name == name for w in weapons)
        say: gives its bonuses only when it is under weapons; move it there
  coin_purse:
    open: yes
    label: Coins
    aliases: [coins, money]
    short: [amount, text]
    fields:
      amount: {min: 0, optional: yes}
