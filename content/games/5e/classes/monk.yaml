bands:
  monk_die_2014: {from: {0: 4, 5: 6, 11: 8, 17: 10}}
  monk_movement: {from: {2: 10, 6: 15, 10: 20, 14: 25, 18: 30}}

values:
  martial_arts_die:
    formula: dice(1, monk_die_2014(level_in("Monk")) + (2 if edition == 2024 else 0)) if level_in("Monk") else none
    term: ""
    hidden: yes
  monk_dc: {formula: 8 + proficiency_bonus + WIS_mod if level_in("Monk") else none, hidden: yes}

library:
  class_levels:
    Monk:
      counts_as: Monk
      saves: [STR, DEX]
      weapon_training: [simple, Shortsword]
      weapon_training_2024: [simple, light]
      multiclass_training_2024: [nothing]
      grants:
        - when: not any("Unarmed" in w.name for w in weapons)
          weapons: [Unarmed Strike]
        - features:
            Unarmored Defense:
            Martial Arts:
              takes: bonus action
              brief: >-
                One unarmed strike{" after you attack with a monk weapon or unarmed" if edition == 2014 else ""}. Without armour or
                shield, those attacks may use DEX and {martial_arts_die}.
              modifiers:
                - {to: weapons.ability, or: DEX_mod, when: monk_weapon and not armour and not shield}
                - {to: weapons.damage, or: martial_arts_die, when: monk_weapon and not armour and not shield and not damage_is_whole}
                - to: weapons.two_handed_hit
                  or: martial_arts_die + worked(ability) + magic_in_use
                  when: known(versatile) and monk_weapon and not (armour or shield or damage_is_whole or versatile_is_whole)
            Unarmored Movement:
              from: 2
              brief: >-
                {monk_movement(level_in("Monk"))} feet faster without armour or shield{", even up walls and over water"
                if edition == 2014 and level_in("Monk") >= 9 else ""}.
              modifiers: {speed: {add: monk_movement(level_in("Monk")), when: not armour and not shield}}
            Slow Fall: {from: 4, takes: reaction, brief: "Take **{5 * level_in('Monk')}** less damage from a fall."}
            Extra Attack: {from: 5}
            Evasion: {from: 7}
        - when: edition == 2014
          features:
            Ki: &points {from: 2, takes: bonus action, uses: = level_in("Monk"), short_rest: = uses, brief: "Saves against it are **DC {monk_dc}**. Back on a short rest."}
            Flurry of Blows: {from: 2, takes: bonus action, brief: "1 ki: two unarmed strikes after you attack."}
            Patient Defense: {from: 2, takes: bonus action, brief: "1 ki: Dodge."}
            Step of the Wind: {from: 2, takes: bonus action, brief: "1 ki: Dash or Disengage, and jump twice as far."}
            Deflect Missiles:
              from: 3
              takes: reaction
              brief: A ranged weapon hit deals **{1d10 + DEX_mod + level_in("Monk")}** less. At 0 you catch it, and 1 ki throws it back.
            Stunning Strike: {from: 5, takes: action, brief: "1 ki on a melee hit: **DC {monk_dc}** CON save, or stunned until your next turn ends."}
            Ki-Empowered Strikes: {from: 6, brief: Your unarmed strikes are magical.}
            Stillness of Mind: {from: 7, takes: action, brief: End a charm or fear on yourself.}
            Purity of Body: {from: 10, brief: Immune to disease and poison., modifiers: {immunities: poison, condition_immunities: poisoned}}
            Tongue of the Sun and Moon: {from: 13, brief: "You understand all speech, and all who have a language understand you."}
            Diamond Soul: &all_saves
              from: 14
              brief: Proficient in every save. One point rerolls a failed one.
              modifiers: {saves.training: {or: proficient}}
            Timeless Body: {from: 15, brief: Age does not weaken you; you need no food or water.}
            Empty Body: {from: 18, takes: action, brief: "4 ki: invisible, and resist all but force, for 1 minute. 8 ki: Astral Projection, alone."}
            Perfect Self: {from: 20, brief: "With no ki left, regain 4 as you roll initiative."}
        - when: edition == 2024
          features:
            Monk's Focus: *points
            Flurry of Blows: {from: 2, takes: bonus action, brief: "1 focus: {'two' if level_in('Monk') < 10 else 'three'} unarmed strikes."}
            Patient Defense: {from: 2, takes: bonus action, brief: "Disengage; for 1 focus, Dodge as well."}
            Step of the Wind: {from: 2, takes: bonus action, brief: "Dash; for 1 focus, Disengage as well and jump twice as far."}
            Uncanny Metabolism:
              from: 2
              uses: 1
              brief: As you roll initiative, regain all focus and **{martial_arts_die + level_in("Monk")}** HP. Back on a long rest.
            Deflect Attacks:
              from: 3
              takes: reaction
              brief: >-
                A bludgeoning, piercing or slashing hit deals **{1d10 + DEX_mod + level_in("Monk")}** less. At 0, 1 focus turns it on
                a creature: DC {monk_dc} DEX save or {dice_gathered(martial_arts_die + martial_arts_die) + DEX_mod}.
            Stunning Strike:
              from: 5
              takes: action
              brief: >-
                Once a turn, 1 focus on a hit: **DC {monk_dc}** CON save, or stunned until your next turn. A save halves its speed,
                and the next attack on it has advantage.
            Empowered Strikes: {from: 6, brief: Your unarmed strikes may deal force damage.}
            Acrobatic Movement: {from: 9, brief: "Without armour or shield, run up walls and over water."}
            Heightened Focus:
              from: 10
              brief: With focus, Patient Defense gives {dice_gathered(martial_arts_die + martial_arts_die)} temporary HP, and Step of the Wind carries a friend.
            Self-Restoration: {from: 10, brief: "As your turn ends, stop being charmed, frightened or poisoned. Fasting does not exhaust you."}
            Deflect Energy: {from: 13, takes: reaction, brief: Deflect Attacks works on any damage type.}
            Disciplined Survivor: *all_saves
            Perfect Focus: {from: 15, brief: Focus comes back up to 4 as you roll initiative.}
            Superior Defense: {from: 18, brief: "3 focus as your turn starts: resist all but force for 1 minute."}
            Body and Mind: {from: 20, brief: "DEX and WIS rise by 4, to at most 25."}

  subclass_options:
    Way of the Open Hand:
      aliases: [Open Hand, Warrior of the Open Hand]
      class: Monk
      grants:
        - features:
            Open Hand Technique:
              from: 3
              takes: bonus action
              brief: >-
                A Flurry hit knocks prone (DC {monk_dc} DEX save), pushes 15 feet (STR save), or stops its
                {"reactions until your next turn ends" if edition == 2014 else "opportunity attacks until its next turn"}.
        - when: edition == 2014
          features:
            Wholeness of Body: {from: 6, takes: action, uses: 1, brief: "Regain **{3 * level_in('Monk')}** HP. Back on a long rest."}
            Tranquility: {from: 11, brief: "Each long rest puts you under Sanctuary, DC {monk_dc}."}
            Quivering Palm:
              from: 17
              takes: action
              brief: 3 ki on an unarmed hit. A later action drops it to 0 HP; on a **DC {monk_dc}** CON save it takes 10d10 necrotic instead.
        - when: edition == 2024
          features:
            Wholeness of Body:
              from: 6
              takes: bonus action
              uses: = at_least(WIS_mod, 1)
              brief: Regain **{martial_arts_die + WIS_mod}** HP. Back on a long rest.
            Fleet Step: {from: 11, takes: bonus action, brief: Step of the Wind may follow any other bonus action.}
            Quivering Palm:
              from: 17
              takes: action
              brief: 4 focus on an unarmed hit. A later action or attack deals **10d12** force; a DC {monk_dc} CON save halves it.
