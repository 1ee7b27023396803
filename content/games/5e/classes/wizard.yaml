bands:
  wizard_prepares_2024: {from: {14: 18, 15: 19, 16: 21, 17: 22, 18: 23, 19: 24, 20: 25}}

library:
  class_levels:
    Wizard:
      counts_as: Wizard
      saves: [INT, WIS]
      weapon_training: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow]
      weapon_training_2024: [simple]
      multiclass_training: [nothing]
      spell_stat: INT
      cantrips: = 3 + later_cantrips(level)
      prepares: >-
        = at_least(level + INT_mod, 1) if edition == 2014
        else full_caster_prepares(level) if level < 14 else wizard_prepares_2024(level)
      grants:
        - features:
            Arcane Recovery:
              uses: 1
              brief: On a short rest, regain slots whose levels total **{ceil(level_in("Wizard") / 2)}**, none above 5th. Once a day.
            Spell Mastery: {from: 18, brief: A 1st-level and a 2nd-level spell of your choice need no slot.}
            Signature Spells: {from: 20, uses: 2, short_rest: 2, brief: "Two 3rd-level spells are always prepared, and each is free once a short rest."}
        - when: edition == 2024
          features:
            Ritual Adept: {brief: "Cast any ritual in your spellbook, prepared or not."}
            Scholar: {from: 2, brief: Expertise in one learned skill.}
            Memorize Spell: {from: 5, brief: Swap one prepared spell on a short rest.}

  subclass_options:
    School of Evocation:
      aliases: [Evocation, Evoker]
      class: Wizard
      grants:
        - features:
            Empowered Evocation:
              from: 10
              brief: "{INT_mod:signed} to one damage roll of a wizard evocation, counted in where it has only one."
              modifiers:
                spells.hit: {add: INT_mod, when: school == "evocation" and cast_as == "Wizard" and not known(hit_count)}
            Overchannel:
              from: 14
              uses: 1
              brief: >-
                A spell of 1st to 5th level deals its most. Each further use before a long rest costs you 2d12 necrotic for each
                spell level, then 3d12, and so on.
        - when: edition == 2014
          features:
            Evocation Savant: {from: 2, brief: Copying an evocation takes half the gold and time.}
            Sculpt Spells: &sculpt {from: 2, brief: "In your evocation, 1 + its level creatures of your choice save, and take no half damage."}
            Potent Cantrip: {from: 6, brief: Your cantrips deal half damage on a save.}
        - when: edition == 2024
          features:
            Evocation Savant: {from: 3, brief: "Two free evocations in your spellbook, and another with each new level of slot."}
            Potent Cantrip: {from: 3, brief: Your cantrips deal half damage on a miss or a save.}
            Sculpt Spells: {<<: *sculpt, from: 6}
