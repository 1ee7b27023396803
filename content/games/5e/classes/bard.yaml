bands:
  bard_inspiration_die: {from: {1: 6, 5: 8, 10: 10, 15: 12}}
  bard_rest_die: {from: {2: 6, 9: 8, 13: 10, 17: 12}}
  bard_spells_known:
    from: {1: 4, 2: 5, 3: 6, 4: 7, 5: 8, 6: 9, 7: 10, 8: 11, 9: 12, 10: 14, 11: 15, 13: 16, 14: 18, 15: 19, 17: 20, 18: 22}

library:
  class_levels:
    Bard:
      counts_as: Bard
      saves: [DEX, CHA]
      weapon_training: [simple, Hand Crossbow, Longsword, Rapier, Shortsword]
      weapon_training_2024: [simple]
      multiclass_training: [nothing]
      spell_stat: CHA
      cantrips: = 2 + later_cantrips(level)
      knows: = bard_spells_known(level) if edition == 2014 else none
      prepares: = full_caster_prepares(level) if edition == 2024 else none
      grants:
        - features:
            Bardic Inspiration:
              takes: bonus action
              uses: = at_least(CHA_mod, 1)
              short_rest: = uses if level_in("Bard") >= 5 else 0
              brief: >-
                An ally within 60 feet may add **d{bard_inspiration_die(level_in("Bard"))}** to one d20 roll within
                {"10 minutes" if edition == 2014 else "an hour"}. Back on a {"long" if level_in("Bard") < 5 else "short"} rest.
            Jack of All Trades:
              from: 2
              brief: "{floor(proficiency_bonus / 2):signed} on {'checks' if edition == 2014 else 'skills'} in which you are not proficient."
              modifiers:
                - {to: skills.bonus, add: floor(proficiency_bonus / 2), when: training == "none", group: half proficiency}
                - {to: initiative, add: floor(proficiency_bonus / 2), when: edition == 2014, group: half proficiency}
            Magical Secrets: {from: 10, brief: Some of your spells come from other classes' lists.}
        - when: edition == 2014
          features:
            Song of Rest: {from: 2, brief: "Those who spend hit dice on a short rest with you regain **d{bard_rest_die(level_in('Bard'))}** more."}
            Expertise: {from: 3}
            Font of Inspiration: {from: 5, brief: A short rest brings Bardic Inspiration back.}
            Countercharm: {from: 6, takes: action, brief: "Until your next turn ends, friends within 30 feet have advantage against charm and fear."}
            Superior Inspiration: {from: 20, brief: "With no Bardic Inspiration left, regain one as you roll initiative."}
        - when: edition == 2024
          features:
            Expertise: {from: 2}
            Font of Inspiration: {from: 5, brief: A spell slot buys back one Bardic Inspiration.}
            Countercharm: {from: 7, takes: reaction, brief: "A creature within 30 feet rerolls a failed save against charm or fear, with advantage."}
            Superior Inspiration: {from: 18, brief: Bardic Inspiration comes back up to two as you roll initiative.}
            Words of Creation: {from: 20, brief: Power Word Heal and Kill may take a second target within 10 feet of the first.}
          spells:
            Power Word Heal: &word {from: 20, preparation: always, class: Bard}
            Power Word Kill: *word

  subclass_options:
    College of Lore:
      aliases: [Lore]
      class: Bard
      grants:
        features:
          Bonus Proficiencies: {from: 3, brief: Three more skills.}
          Cutting Words:
            from: 3
            takes: reaction
            brief: "Spend Bardic Inspiration to take **d{bard_inspiration_die(level_in('Bard'))}** off an attack, check or damage roll within 60 feet."
          Additional Magical Secrets: {from: 6, when: edition == 2014, brief: Two more spells from any class.}
          Magical Discoveries: {from: 6, when: edition == 2024, brief: "Two cleric, druid or wizard spells are always prepared."}
          Peerless Skill:
            from: 14
            brief: "Spend Bardic Inspiration on your own {'check' if edition == 2014 else 'failed check or attack; it is kept if that still fails'}."
