bands:
  sorcerer_spells_known: {from: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 11, 11: 12, 13: 13, 15: 14, 17: 15}}
  sorcerer_metamagic: {from: {2: 2, 10: 3, 17: 4}}

library:
  class_levels:
    Sorcerer:
      counts_as: Sorcerer
      saves: [CON, CHA]
      weapon_training: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow]
      weapon_training_2024: [simple]
      multiclass_training: [nothing]
      spell_stat: CHA
      cantrips: = 4 + later_cantrips(level)
      knows: = sorcerer_spells_known(level) if edition == 2014 else none
      prepares: = none if edition == 2014 else 2 * level if level <= 2 else full_caster_prepares(level)
      grants:
        - features:
            Sorcery Points: {from: 2, takes: bonus action, uses: = level_in("Sorcerer"), short_rest: = 4 if edition == 2014 and level_in("Sorcerer") == 20 else 0, brief: Back on a long rest.}
            Font of Magic: {from: 2, takes: bonus action, brief: "A slot gives its level in points. 2, 3, 5, 6 or 7 points buy a slot of 1st to 5th level."}
        - when: edition == 2014
          features:
            Metamagic: {from: 3, brief: "{sorcerer_metamagic(level_in('Sorcerer'))} options of your choice; one to a spell."}
            Sorcerous Restoration: {from: 20, brief: A short rest brings back 4 sorcery points.}
        - when: edition == 2024
          features:
            Innate Sorcery:
              takes: bonus action
              uses: 2
              brief: For 1 minute, your sorcerer spells have +1 DC and advantage to hit. Back on a long rest.
            Metamagic: {from: 2, brief: "{2 * sorcerer_metamagic(level_in('Sorcerer')) - 2} options of your choice; one to a spell."}
            Sorcerous Restoration: {from: 5, uses: 1, brief: "On a short rest, regain {floor(level_in('Sorcerer') / 2)} sorcery points. Back on a long rest."}
            Sorcery Incarnate: {from: 7, brief: "With no Innate Sorcery left, 2 points buy one. During it, a spell may take two Metamagics."}
            Arcane Apotheosis: {from: 20, brief: "During Innate Sorcery, one Metamagic a turn is free."}

  subclass_options:
    Draconic Bloodline:
      aliases: [Draconic, Draconic Sorcery]
      class: Sorcerer
      grants:
        - features:
            Elemental Affinity:
              from: 6
              brief: >-
                {CHA_mod:signed} to one damage roll of a spell of {first(subclass_element, "your dragon's type")}{", counted in
                where it has only one" if known(subclass_element) else ""}. {"For 1 sorcery point, resist it for an hour"
                if edition == 2014 else "You resist it"}.
              modifiers:
                spells.hit: {add: CHA_mod, when: known(type) and type == subclass_element and not known(hit_count)}
                resistances: {add: "{subclass_element}", when: edition == 2024}
        - when: edition == 2014
          features:
            Dragon Ancestor: {from: 1, brief: Double proficiency on CHA checks with dragons., modifiers: {languages: Draconic}}
            Draconic Resilience:
              from: 1
              brief: 1 more HP for each sorcerer level. Without armour, AC is 13 + DEX.
              modifiers: {hp: level_in("Sorcerer"), ac: {or: 13 + DEX_mod + shield_bonus, when: not armour}}
            Dragon Wings: {from: 14, takes: bonus action, brief: "Grow wings, and fly at your speed."}
            Draconic Presence:
              from: 18
              takes: action
              brief: "5 points, concentrating for 1 minute: foes who start within 60 feet make a **DC {dc_of('Sorcerer')}** WIS save or are charmed or frightened."
        - when: edition == 2024
          features:
            Draconic Resilience:
              from: 3
              brief: 1 more HP for each sorcerer level. Without armour, AC is 10 + DEX + CHA.
              modifiers: {hp: level_in("Sorcerer"), ac: {or: 10 + DEX_mod + CHA_mod + shield_bonus, when: not armour}}
            Dragon Wings: {from: 14, takes: bonus action, uses: 1, brief: "Fly at 60 feet for an hour. Back on a long rest, or for 3 sorcery points."}
            Dragon Companion: {from: 18, uses: 1, brief: "Cast Summon Dragon with no slot, once a long rest. It may last 1 minute without concentration."}
        - when: edition == 2024
          from: 3
          spells:
            Alter Self: &draconic {preparation: always, class: Sorcerer}
            Chromatic Orb: *draconic
            Command: *draconic
            Dragon's Breath: *draconic
            Fear: {<<: *draconic, from: 5}
            Fly: {<<: *draconic, from: 5}
            Arcane Eye: {<<: *draconic, from: 7}
            Charm Monster: {<<: *draconic, from: 7}
            Legend Lore: {<<: *draconic, from: 9}
            Summon Dragon: {<<: *draconic, from: 9}
    # Draconic Bloodline (Red) finds the entry whose name or alias is in its brackets.
    Acid Dragon: {use: Draconic Bloodline, element: acid, aliases: [Acid, Black, Copper]}
    Cold Dragon: {use: Draconic Bloodline, element: cold, aliases: [Cold, Silver, White]}
    Fire Dragon: {use: Draconic Bloodline, element: fire, aliases: [Fire, Brass, Gold, Red]}
    Lightning Dragon: {use: Draconic Bloodline, element: lightning, aliases: [Lightning, Blue, Bronze]}
    Poison Dragon: {use: Draconic Bloodline, element: poison, aliases: [Poison, Green]}

  features:
    Careful Spell: {brief: "1 point: up to {at_least(CHA_mod, 1)} in the spell succeed on their saves{', and take no half damage' if edition == 2024 else ''}."}
    Distant Spell: {brief: "1 point: double the range, or make a touch reach 30 feet."}
    Empowered Spell: {brief: "1 point: reroll up to {at_least(CHA_mod, 1)} of the damage dice, even with another Metamagic."}
    Extended Spell: {brief: "1 point: double a duration of a minute or more, up to a day{', with advantage to concentrate' if edition == 2024 else ''}."}
    Heightened Spell:
      brief: "{3 if edition == 2014 else 2} points: one target has disadvantage on its {'first save' if edition == 2014 else 'saves'}."
    Quickened Spell: {takes: bonus action, brief: "2 points: cast a spell that takes an action."}
    Seeking Spell: {brief: "1 point: reroll a missed spell attack."}
    Subtle Spell: {brief: "1 point: cast with no words or gestures."}
    Transmuted Spell: {brief: "1 point: change among acid, cold, fire, lightning, poison and thunder."}
    Twinned Spell:
      brief: >-
        {"Its level in points, or 1 for a cantrip: a spell for one creature takes a second" if edition == 2014
        else "1 point: a spell that gains targets from a higher slot counts as one level higher"}.
