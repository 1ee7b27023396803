# A lineage uses its species, and its own grants come first. A size is given only where it is not Medium.
bands:
  breath_dice: {from: {0: 2, 6: 3, 11: 4, 16: 5}}

library:
  peoples:
    Human:
      aliases: [Variant Human]
      speed: 30
      modifiers: {languages: Common}
      grants:
        when: edition == 2024
        features:
          Resourceful: {brief: Each long rest gives you Heroic Inspiration.}
          Skillful: {brief: One more skill.}
          Versatile: {brief: One origin feat.}

    Dwarf:
      aliases: [Mountain Dwarf]
      speed: = 25 if edition == 2014 else 30
      bears_armour: = edition == 2014
      modifiers: [{languages: Common}, {languages: {add: Dwarvish, when: edition == 2014}}]
      grants:
        - features:
            Dwarven Resilience: {brief: "Advantage against poison, and you resist its damage.", modifiers: {resistances: poison}}
        - when: edition == 2014
          features:
            Darkvision: &darkvision {brief: "In the dark you see 60 feet, dimly and in greys.", modifiers: {senses: darkvision 60 ft.}}
            Stonecunning: {brief: "History checks about stonework are at {INT_mod + 2 * proficiency_bonus:signed}."}
            Dwarven Combat Training:
              brief: Battleaxe, handaxe, light hammer and warhammer, and one artisan's tools.
              modifiers: {weapons.proficient: {set: yes, when: 'weapon_kind in ["Battleaxe", "Handaxe", "Light Hammer", "Warhammer"]'}}
        - when: edition == 2024
          features:
            Darkvision: &far_darkvision {brief: "In the dark you see 120 feet, dimly and in greys.", modifiers: {senses: darkvision 120 ft.}}
            Dwarven Toughness: &toughness {brief: "1 more HP for each level, which is counted in.", modifiers: {hp: level}}
            Stonecunning:
              takes: bonus action
              uses: = proficiency_bonus
              brief: On stone, feel tremors within 60 feet for 10 minutes. Back on a long rest.
    Hill Dwarf:
      use: Dwarf
      grants: {features: {Dwarven Toughness: *toughness}}

    Elf:
      speed: 30
      modifiers: &elvish [{languages: Common}, {languages: {add: Elvish, when: edition == 2014}}]
      grants:
        - features:
            Darkvision: *darkvision
            Fey Ancestry: &fey {brief: "Advantage against charm, and magic cannot put you to sleep."}
            Trance: {brief: Four hours of trance take the place of sleep.}
        - when: edition == 2014
          features:
            Keen Senses:
              brief: Proficient in Perception.
              modifiers: {skills.training: {or: proficient, when: name == "Perception"}}
        - when: edition == 2024
          features:
            Keen Senses: {brief: "Proficient in Insight, Perception or Survival, as you chose."}
    High Elf:
      use: Elf
      grants:
        features:
          Elf Weapon Training: &elf_weapons
            when: edition == 2014
            brief: Longsword, shortsword, shortbow and longbow.
            modifiers: {weapons.proficient: {set: yes, when: 'weapon_kind in ["Longsword", "Shortsword", "Shortbow", "Longbow"]'}}
          High Elf Cantrip: {when: edition == 2014, brief: "One wizard cantrip, cast by INT, and one more language."}
          Elven Lineage: &lineage
            when: edition == 2024
            uses: = count(level >= 3, level >= 5)
            brief: One wizard cantrip. Detect Magic from level 3 and Misty Step from 5 are each free once a long rest.
    # SRD 5.1 has neither of these two, so their speed and sight are those of SRD 5.2.1.
    Wood Elf:
      use: Elf
      speed: 35
      grants:
        features:
          Elf Weapon Training: *elf_weapons
          Elven Lineage:
            <<: *lineage
            brief: Druidcraft. Longstrider from level 3 and Pass without Trace from 5 are each free once a long rest.
    Drow:
      aliases: [Dark Elf, Drow Elf]
      use: Elf
      grants:
        features:
          Darkvision: *far_darkvision
          Drow Weapon Training:
            when: edition == 2014
            brief: Rapier, shortsword and hand crossbow.
            modifiers: {weapons.proficient: {set: yes, when: 'weapon_kind in ["Rapier", "Shortsword", "Hand Crossbow"]'}}
          Elven Lineage:
            <<: *lineage
            brief: Dancing Lights. Faerie Fire from level 3 and Darkness from 5 are each free once a long rest.
    Half-Elf:
      aliases: [Half Elf]
      speed: 30
      modifiers: *elvish
      grants:
        features: {Darkvision: *darkvision, Fey Ancestry: *fey, Skill Versatility: {brief: "Two more skills, and one more language."}}

    Halfling:
      aliases: [Stout Halfling]
      speed: = 25 if edition == 2014 else 30
      size: Small
      modifiers: [{languages: Common}, {languages: {add: Halfling, when: edition == 2014}}]
      grants:
        features:
          Lucky: {when: edition == 2014, brief: &luck Reroll a 1 on the d20 once.}
          Luck: {when: edition == 2024, brief: *luck}
          Brave: {brief: Advantage against fear.}
          Halfling Nimbleness: {brief: You can move through the space of a bigger creature.}
          Naturally Stealthy: {when: edition == 2024, brief: &stealthy You can hide behind a bigger creature.}
    Lightfoot Halfling:
      aliases: [Lightfoot]
      use: Halfling
      grants: {features: {Naturally Stealthy: {brief: *stealthy}}}

    Gnome:
      speed: = 25 if edition == 2014 else 30
      size: Small
      modifiers: [{languages: Common}, {languages: {add: Gnomish, when: edition == 2014}}]
      grants:
        features:
          Darkvision: *darkvision
          Gnome Cunning: {when: edition == 2014, brief: "Advantage on INT, WIS and CHA saves against magic."}
          Gnomish Cunning: {when: edition == 2024, brief: "Advantage on INT, WIS and CHA saves."}
    Rock Gnome:
      use: Gnome
      grants:
        features:
          Artificer's Lore:
            when: edition == 2014
            brief: History checks about magic items, alchemy and devices are at {INT_mod + 2 * proficiency_bonus:signed}.
          Tinker: {when: edition == 2014, brief: "An hour and 10 gp make a clockwork toy, lighter or music box."}
          Gnomish Lineage: {when: edition == 2024, brief: "Mending and Prestidigitation, which makes a clockwork device in 10 minutes."}
    Forest Gnome:
      use: Gnome
      grants:
        features:
          Gnomish Lineage:
            when: edition == 2024
            uses: = proficiency_bonus
            brief: Minor Illusion. Each box casts Speak with Animals with no slot. Back on a long rest.

    Dragonborn:
      speed: 30
      modifiers:
        - {languages: Common, resistances: "{peoples.element}"}
        - {languages: {add: Draconic, when: edition == 2014}}
      grants:
        - features:
            Damage Resistance: {brief: "You resist {first(peoples.element, 'the damage of your ancestry')}."}
        - when: edition == 2014
          features:
            Breath Weapon:
              takes: action
              uses: 1
              short_rest: 1
              brief: >-
                **{dice(breath_dice(first(level, 1)), 6)}** {peoples.element} in a {first(peoples.breath, "line or cone, by your ancestry")};
                a **DC {8 + proficiency_bonus + CON_mod}** {peoples.breath_save} save halves it. Back on a short rest.
        - when: edition == 2024
          features:
            Darkvision: *darkvision
            Breath Weapon:
              takes: action
              uses: = proficiency_bonus
              brief: >-
                In place of one attack, **{dice(cantrip_dice(first(level, 1)), 10)}** {peoples.element} in a 15-foot cone or a 30-foot
                line; a **DC {8 + proficiency_bonus + CON_mod}** DEX save halves it. Back on a long rest.
            Draconic Flight: {from: 5, takes: bonus action, uses: 1, brief: Fly at your speed for 10 minutes. Back on a long rest.}
    Black Dragonborn: {use: Dragonborn, element: acid, breath: 30-foot line, breath_save: DEX}
    Blue Dragonborn: {use: Dragonborn, element: lightning, breath: 30-foot line, breath_save: DEX}
    Brass Dragonborn: {use: Dragonborn, element: fire, breath: 30-foot line, breath_save: DEX}
    Bronze Dragonborn: {use: Dragonborn, element: lightning, breath: 30-foot line, breath_save: DEX}
    Copper Dragonborn: {use: Dragonborn, element: acid, breath: 30-foot line, breath_save: DEX}
    Gold Dragonborn: {use: Dragonborn, element: fire, breath: 15-foot cone, breath_save: DEX}
    Green Dragonborn: {use: Dragonborn, element: poison, breath: 15-foot cone, breath_save: CON}
    Red Dragonborn: {use: Dragonborn, element: fire, breath: 15-foot cone, breath_save: DEX}
    Silver Dragonborn: {use: Dragonborn, element: cold, breath: 15-foot cone, breath_save: CON}
    White Dragonborn: {use: Dragonborn, element: cold, breath: 15-foot cone, breath_save: CON}

    Half-Orc:
      aliases: [Half Orc]
      speed: 30
      modifiers: {languages: "Common, Orc"}
      grants:
        features:
          Darkvision: *darkvision
          Menacing: {brief: Proficient in Intimidation., modifiers: {skills.training: {or: proficient, when: name == "Intimidation"}}}
          Relentless Endurance: &endurance {uses: 1, brief: "Drop to 1 HP in place of 0, unless killed outright. Back on a long rest."}
          Savage Attacks: {takes: action, brief: A melee critical hit rolls one more of the weapon's dice.}
    Orc:
      speed: 30
      modifiers: {languages: Common}
      grants:
        when: edition == 2024
        features:
          Darkvision: *far_darkvision
          Relentless Endurance: *endurance
          Adrenaline Rush:
            takes: bonus action
            uses: = proficiency_bonus
            short_rest: = uses
            brief: Dash, and gain {proficiency_bonus} temporary HP. Back on a short rest.

    Tiefling:
      speed: 30
      modifiers:
        - {languages: Common, resistances: "{peoples.element}"}
        - {languages: {add: Infernal, when: edition == 2014}}
      grants:
        - features: {Darkvision: *darkvision}
        - when: edition == 2014
          features:
            Hellish Resistance: {brief: You resist fire., modifiers: {resistances: fire}}
            Infernal Legacy: {brief: "You know Thaumaturgy, cast by CHA."}
            Infernal Rebuke:
              from: 3
              takes: reaction
              uses: 1
              brief: >-
                Hellish Rebuke: one who hurts you from within 60 feet takes **3d10** fire; a DC {8 + proficiency_bonus + CHA_mod} DEX save
                halves it. Back on a long rest.
            Infernal Darkness: {from: 5, takes: action, uses: 1, brief: Cast Darkness with no slot. Back on a long rest.}
        - when: edition == 2024
          features:
            Otherworldly Presence: {brief: You know Thaumaturgy.}
            Fiendish Legacy: {brief: "Abyssal, Chthonic or Infernal, as you chose."}
    Abyssal Tiefling:
      use: Tiefling
      element: poison
      grants:
        features:
          Fiendish Legacy:
            <<: *lineage
            brief: Poison Spray. Ray of Sickness from level 3 and Hold Person from 5 are each free once a long rest.
    Chthonic Tiefling:
      use: Tiefling
      element: necrotic
      grants:
        features:
          Fiendish Legacy:
            <<: *lineage
            brief: Chill Touch. False Life from level 3 and Ray of Enfeeblement from 5 are each free once a long rest.
    Infernal Tiefling:
      use: Tiefling
      element: fire
      grants:
        features:
          Fiendish Legacy:
            <<: *lineage
            brief: Fire Bolt. Hellish Rebuke from level 3 and Darkness from 5 are each free once a long rest.

    # The 2014 goliath is in no SRD, and differs.
    Goliath:
      speed: = 35 if edition == 2024 else none
      modifiers: {languages: Common}
      grants:
        when: edition == 2024
        features:
          Giant Ancestry: &giant {uses: = proficiency_bonus, brief: The gift that you chose. Back on a long rest.}
          Powerful Build: {brief: Advantage to escape a grapple. You carry as if one size bigger.}
          Large Form:
            from: 5
            takes: bonus action
            uses: 1
            brief: Be Large for 10 minutes, 10 feet faster and with advantage on STR checks. Back on a long rest.
    Cloud Goliath:
      use: Goliath
      grants: {features: {Giant Ancestry: {<<: *giant, takes: bonus action, brief: "Teleport 30 feet. Back on a long rest."}}}
    Fire Goliath:
      use: Goliath
      grants: {features: {Giant Ancestry: {<<: *giant, takes: action, brief: "A hit adds 1d10 fire. Back on a long rest."}}}
    Frost Goliath:
      use: Goliath
      grants: {features: {Giant Ancestry: {<<: *giant, takes: action, brief: "A hit adds 1d6 cold and slows by 10 feet. Back on a long rest."}}}
    Hill Goliath:
      use: Goliath
      grants: {features: {Giant Ancestry: {<<: *giant, takes: action, brief: "A hit knocks up to Large prone. Back on a long rest."}}}
    Stone Goliath:
      use: Goliath
      grants: {features: {Giant Ancestry: {<<: *giant, takes: reaction, brief: "Take {1d12 + CON_mod} less damage. Back on a long rest."}}}
    Storm Goliath:
      use: Goliath
      grants: {features: {Giant Ancestry: {<<: *giant, takes: reaction, brief: "Deal 1d8 thunder to one within 60 feet who hurts you. Back on a long rest."}}}
