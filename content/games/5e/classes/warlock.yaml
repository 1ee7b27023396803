bands:
  warlock_spells: {from: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 11, 13: 12, 15: 13, 17: 14, 19: 15}}
  warlock_invocations: {from: {2: 2, 5: 3, 7: 4, 9: 5, 12: 6, 15: 7, 18: 8}}
  warlock_invocations_2024: {from: {1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10}}
  warlock_arcana: {from: {11: 1, 13: 2, 15: 3, 17: 4}}

library:
  class_levels:
    Warlock:
      counts_as: Warlock
      saves: [WIS, CHA]
      weapon_training: [simple]
      spell_stat: CHA
      cantrips: = 2 + later_cantrips(level)
      # The 2024 rules call these prepared, but they change only with a new level.
      knows: = warlock_spells(level)
      grants:
        - features:
            Pact Magic: {brief: "Your pact slots are all of level {pact_slot_level}, and come back on a short rest."}
            Mystic Arcanum:
              from: 11
              uses: = warlock_arcana(level_in("Warlock"))
              brief: Each box casts one spell with no slot, of level {join(5 + n for n in steps(1, uses))}. Back on a long rest.
        - when: edition == 2014
          features:
            Eldritch Invocations: {from: 2}
            Pact Boon: {from: 3, when: not any("Pact of the" in f.name for f in features), brief: "Blade, Chain or Tome, as you chose."}
            Eldritch Master: {from: 20, uses: 1, brief: A minute's plea brings back all your pact slots. Back on a long rest.}
        - when: edition == 2024
          features:
            Eldritch Invocations:
            Magical Cunning: {from: 2, uses: 1, brief: "A minute's rite brings back half your pact slots, rounded up. Back on a long rest."}
            Contact Patron: {from: 9, uses: 1, brief: "Cast Contact Other Plane to your patron, with no slot or risk. Back on a long rest."}
            Eldritch Master: {from: 20, brief: Magical Cunning brings back all your pact slots.}
          spells:
            Contact Other Plane: &patron {from: 9, preparation: always, class: Warlock}

  subclass_options:
    The Fiend:
      aliases: [Fiend, Fiend Patron]
      class: Warlock
      grants:
        - features:
            Dark One's Blessing:
              from: 1
              when: level_in("Warlock") >= 3 or edition == 2014
              brief: >-
                Gain **{at_least(CHA_mod + level_in("Warlock"), 1)}** temporary HP when you drop a foe to 0{", or one drops within 10 feet"
                if edition == 2024 else ""}.
            Dark One's Own Luck:
              from: 6
              uses: = 1 if edition == 2014 else at_least(CHA_mod, 1)
              short_rest: = 1 if edition == 2014 else 0
              brief: Add d10 to a check or save. Back on a {"short" if edition == 2014 else "long"} rest.
            Fiendish Resilience:
              from: 10
              brief: At each rest, choose a damage type to resist, {"except from magic or silver weapons" if edition == 2014 else "other than force"}.
        - when: edition == 2014
          features:
            Hurl Through Hell:
              from: 14
              takes: action
              uses: 1
              brief: On a hit, it is gone until your next turn ends, and takes **10d10** psychic unless a fiend. Back on a long rest.
        - when: edition == 2024
          features:
            Hurl Through Hell:
              from: 14
              takes: action
              uses: 1
              brief: >-
                On a hit, a DC {dc_of("Warlock")} CHA save, or it is gone until your next turn ends and takes **8d10** psychic unless a
                fiend. Back on a long rest, or for a pact slot.
          spells:
            Burning Hands: {<<: *patron, from: 3}
            Command: {<<: *patron, from: 3}
            Scorching Ray: {<<: *patron, from: 3}
            Suggestion: {<<: *patron, from: 3}
            Fireball: {<<: *patron, from: 5}
            Stinking Cloud: {<<: *patron, from: 5}
            Fire Shield: {<<: *patron, from: 7}
            Wall of Fire: {<<: *patron, from: 7}
            Geas: {<<: *patron, from: 9}
            Insect Plague: {<<: *patron, from: 9}

  features:
    Eldritch Invocations:
      aliases: [Invocations]
      brief: >-
        {warlock_invocations_2024(at_least(level_in("Warlock"), 1)) if edition == 2024
        else warlock_invocations(at_least(level_in("Warlock"), 2))} of your choice.
      grants: {features: {Agonizing Blast: {when: '"Agonizing Blast" in text'}}}
    Pact of the Blade:
      modifiers: {weapons.proficient: {set: yes, when: 'kind == "melee"'}}
      takes: = "action" if edition == 2014 else "bonus action"
      brief: Call a melee weapon, with which you are proficient. {"It is magical" if edition == 2014 else "It may use CHA, and deal necrotic, psychic or radiant"}.
    Pact of the Chain: {brief: "You know Find Familiar, with more forms. It may attack in place of one of your attacks."}
    Pact of the Tome: {brief: "Your Book of Shadows holds three cantrips{' and two 1st-level rituals' if edition == 2024 else ''} of any class."}
    Agonizing Blast:
      aliases: ["Invocation: Agonizing Blast", "Eldritch Invocation: Agonizing Blast"]
      applies_to: Eldritch Blast
      brief: CHA is added to each hit of {applies_to}, and is counted in.
      modifiers: {spells.hit: {add: CHA_mod, when: name in chosen_spell and not level > 0 and not adds_stat, group: agonizing}}
    Armor of Shadows: {takes: action, brief: "Mage Armor on yourself, at will: AC {13 + DEX_mod} without armour."}
    Ascendant Step: {takes: action, brief: "Levitate on yourself, at will."}
    Beast Speech: {takes: action, brief: "Speak with Animals, at will."}
    Beguiling Influence:
      brief: Proficient in Deception and Persuasion.
      modifiers: {skills.training: {or: proficient, when: 'name in ["Deception", "Persuasion"]'}}
    Bewitching Whispers: {takes: action, uses: 1, brief: "Compulsion, with a pact slot. Back on a long rest."}
    Book of Ancient Secrets: {brief: Your Book of Shadows holds rituals of any class.}
    Chains of Carceri: {takes: action, brief: "Hold Monster on a celestial, elemental or fiend, at will; once a long rest on each."}
    Devil's Sight: {brief: "You see 120 feet in darkness, even magical."}
    Devouring Blade: {takes: action, brief: Attack three times with your pact weapon.}
    Dreadful Word: {takes: action, uses: 1, brief: "Confusion, with a pact slot. Back on a long rest."}
    Eldritch Mind: {brief: Advantage on saves to keep concentrating.}
    Eldritch Sight: {takes: action, brief: "Detect Magic, at will."}
    Eldritch Smite:
      takes: action
      brief: Once a turn, a pact slot adds **{dice(1 + first(pact_slot_level, 1), 8)}** force to a pact weapon hit, and knocks up to Huge prone.
    Eldritch Spear:
      applies_to: Eldritch Blast
      brief: "{applies_to} reaches farther, which is counted in."
      modifiers:
        - to: spells.range
          set: "{300 if edition == 2014 else 120 + 30 * level_in('Warlock')} feet"
          when: name == "Eldritch Blast" and name in chosen_spell
        - to: spells.range
          add: plus {30 * level_in("Warlock")} feet
          when: name != "Eldritch Blast" and name in chosen_spell and not level > 0
    Eyes of the Rune Keeper: {brief: You can read all writing.}
    Fiendish Vigor: {takes: action, brief: "False Life on yourself, at will: {1d4 + 4 if edition == 2014 else 12} temporary HP."}
    Gaze of Two Minds:
      takes: = "action" if edition == 2014 else "bonus action"
      brief: Use the senses of a willing creature that you touch, renewing it each turn.
    Gift of the Depths:
      uses: 1
      brief: You breathe water and swim at your speed. Water Breathing with no slot, once a long rest.
      modifiers: {swim: {or: speed}}
    Gift of the Protectors: {uses: 1, brief: "One of those named in your book drops to 1 HP in place of 0. Back on a long rest."}
    Investment of the Chain Master: {takes: bonus action, brief: "Your familiar attacks. It flies or swims at 40 feet, and uses your DC."}
    Lessons of the First Ones: {brief: One origin feat.}
    Lifedrinker:
      takes: action
      brief: >-
        A pact weapon hit adds **{at_least(CHA_mod, 1) if edition == 2014 else 1d6}** necrotic{", psychic or radiant, once a turn, and
        you may spend a hit die to heal" if edition == 2024 else ""}.
    Mask of Many Faces: {takes: action, brief: "Disguise Self, at will."}
    Master of Myriad Forms: {takes: action, brief: "Alter Self, at will."}
    Minions of Chaos: {uses: 1, brief: "Conjure Elemental, with a pact slot. Back on a long rest."}
    Mire the Mind: {takes: action, uses: 1, brief: "Slow, with a pact slot. Back on a long rest."}
    Misty Visions: {takes: action, brief: "Silent Image, at will."}
    One with Shadows: {takes: action, brief: "In dim light or darkness, turn invisible{' until you move or act' if edition == 2014 else ', as by the spell'}."}
    Otherworldly Leap: {brief: "Jump on yourself, at will."}
    Repelling Blast:
      takes: action
      applies_to: Eldritch Blast
      brief: Each hit of {applies_to} may push {"" if edition == 2014 else "up to a Large creature "}10 feet.
    Sculptor of Flesh: {takes: action, uses: 1, brief: "Polymorph, with a pact slot. Back on a long rest."}
    Sign of Ill Omen: {takes: action, uses: 1, brief: "Bestow Curse, with a pact slot. Back on a long rest."}
    Thief of Five Fates: {takes: action, uses: 1, brief: "Bane, with a pact slot. Back on a long rest."}
    Thirsting Blade: {takes: action, brief: Attack twice with your pact weapon.}
    Visions of Distant Realms: {takes: action, brief: "Arcane Eye, at will."}
    Voice of the Chain Master: {brief: "Sense and speak through your familiar, anywhere on the same plane."}
    Whispers of the Grave: {takes: action, brief: "Speak with Dead, at will."}
    Witch Sight: {brief: "{'You see the true form of the changed or disguised within' if edition == 2014 else 'Truesight to'} 30 feet."}
