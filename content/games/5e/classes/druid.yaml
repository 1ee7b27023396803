bands:
  druid_shapes_2024: {from: {2: 2, 6: 3, 17: 4}}
  druid_shape_cr: {from: {2: "¼", 4: "½", 8: 1}}
  druid_aid_dice: {from: {3: 2, 10: 3, 14: 4}}

library:
  class_levels:
    Druid:
      counts_as: Druid
      saves: [INT, WIS]
      weapon_training: [Club, Dagger, Dart, Javelin, Mace, Quarterstaff, Scimitar, Sickle, Sling, Spear]
      weapon_training_2024: [simple]
      multiclass_training: [nothing]
      spell_stat: WIS
      cantrips: = 2 + later_cantrips(level)
      prepares: = at_least(level + WIS_mod, 1) if edition == 2014 else full_caster_prepares(level)
      grants:
        - features:
            Druidic: {brief: "The druids' secret language, in which you can leave hidden messages.", modifiers: {languages: Druidic}}
            Beast Spells: {from: 18, brief: "In beast form you can cast spells that need no {'' if edition == 2014 else 'costly or consumed '}materials."}
        - when: edition == 2014
          features:
            Wild Shape:
              from: 2
              takes: action
              uses: = 2 if level_in("Druid") < 20 else 0
              short_rest: = uses
              brief: >-
                Become a beast of up to CR {druid_shape_cr(level_in("Druid"))}{"" if level_in("Druid") >= 8 else " that cannot fly"
                if level_in("Druid") >= 4 else " that cannot fly or swim"}. Hours: {floor(level_in("Druid") / 2)}. At its 0 HP you
                change back, and take what damage is left. Back on a short rest.
              modifiers: &kept_in_beast_form
                - {in_forms: yes, to: INT, set: original.INT}
                - {in_forms: yes, to: WIS, set: original.WIS}
                - {in_forms: yes, to: CHA, set: original.CHA}
                - {in_forms: yes, to: saves.training, or: "{original.saves[name].training}"}
                - {in_forms: yes, to: skills.training, or: "{original.skills[name].training}"}
                - {in_forms: yes, to: saves.bonus, or: "stat + original.saves[name].trained"}
                - {in_forms: yes, to: skills.bonus, or: "stat + original.skills[name].trained"}
                # What only the beast is trained in takes the druid's proficiency bonus by the 2024 rules alone.
                - in_forms: yes
                  to: [saves.bonus, skills.bonus]
                  or: stat + (original.proficiency_bonus if edition == 2024 else proficiency_bonus)
                  when: listed
                - {in_forms: yes, to: passive_perception, set: 'worked(passive_score("Perception", "WIS checks"))'}
                - {in_forms: yes, to: hp, set: original.hp, when: edition == 2024}
            Timeless Body: {from: 18, brief: You age one year in ten.}
            Archdruid: {from: 20, brief: "Wild Shape has no limit, and your spells need only components that are costly or consumed."}
        - when: edition == 2024
          spells:
            Speak with Animals: {preparation: always, class: Druid}
          features:
            Primal Order: {brief: "Magician or Warden, as you chose."}
            Wild Shape:
              from: 2
              takes: bonus action
              uses: = druid_shapes_2024(level_in("Druid"))
              short_rest: 1
              brief: >-
                Become a beast of up to CR {druid_shape_cr(level_in("Druid"))}{"" if level_in("Druid") >= 8 else " that cannot fly"},
                with {level_in("Druid")} temporary HP. Hours: {floor(level_in("Druid") / 2)}. One back on a short rest, all on a long.
              modifiers: *kept_in_beast_form
            Wild Companion: {from: 2, takes: action, brief: A slot or a Wild Shape casts Find Familiar until your next long rest.}
            Wild Resurgence: {from: 5, uses: 1, brief: "With no Wild Shape left, a slot buys one. Once a long rest, a Wild Shape buys a 1st-level slot."}
            Elemental Fury: {from: 7, brief: "Potent Spellcasting or Primal Strike, as you chose."}
            Improved Elemental Fury: {from: 15, brief: Primal Strike deals 2d8; or cantrips of range 10 feet or more go 300 feet farther.}
            Archdruid:
              from: 20
              uses: 1
              brief: With no Wild Shape left, regain one at initiative. Once a long rest, turn them into one slot, at two levels each.

  features:
    Warden:
      brief: Martial weapons and medium armour.
      modifiers: {weapons.proficient: {set: yes, when: 'weapon_category == "martial"'}}
    Magician:
      aliases: ["Primal Order: Magician"]
      brief: One more cantrip, and WIS is added to Arcana and Nature.
      modifiers:
        - {to: skills.bonus, add: "at_least(WIS_mod, 1)", when: 'name in ["Arcana", "Nature"]'}
        - {to: class_levels.cantrips, add: 1, when: counts_as == "Druid"}
    Primal Strike:
      takes: action
      brief: Once a turn, a weapon or beast hit adds **{1d8 if level_in("Druid") < 15 else 2d8}** cold, fire, lightning or thunder.

  subclass_options:
    Circle of the Land:
      aliases: [Land]
      class: Druid
      grants:
        - when: edition == 2014
          features:
            Bonus Cantrip:
              from: 2
              brief: One more druid cantrip.
              modifiers: {class_levels.cantrips: {add: 1, when: counts_as == "Druid"}}
            Natural Recovery:
              from: 2
              uses: 1
              brief: On a short rest, regain slots whose levels total {ceil(level_in("Druid") / 2)}, none above 5th. Back on a long rest.
            Land's Stride: {from: 6}
            Nature's Ward:
              from: 10
              brief: Immune to poison and disease; elementals and fey cannot charm or frighten you.
              modifiers: {immunities: poison, condition_immunities: poisoned}
            Nature's Sanctuary: {from: 14, brief: "A beast or plant must make a **DC {dc_of('Druid')}** WIS save to attack you."}
        - when: edition == 2024
          features:
            Land's Aid:
              from: 3
              takes: action
              brief: >-
                For a Wild Shape: foes in a 10-foot radius within 60 feet take **{dice(druid_aid_dice(level_in("Druid")), 6)}** necrotic,
                halved by a DC {dc_of("Druid")} CON save, and one creature there heals as many dice.
            Natural Recovery:
              from: 6
              uses: 2
              brief: >-
                Once a long rest each: cast a circle spell with no slot; on a short rest, regain slots whose levels total
                {ceil(level_in("Druid") / 2)}, none above 5th.
            Nature's Ward:
              from: 10
              brief: You cannot be poisoned, and you resist your land's damage type.
              modifiers: {condition_immunities: poisoned, resistances: "{subclass_element}"}
            Nature's Sanctuary:
              from: 14
              takes: action
              brief: "For a Wild Shape: a 15-foot cube within 120 feet gives allies half cover and your land's resistance for 1 minute."
    Arctic Circle of the Land:
      aliases: [Arctic Land, Arctic]
      use: Circle of the Land
      grants:
        - {from: 3, spells: {Hold Person: &circle {preparation: always, class: Druid}, Spike Growth: *circle}}
        - {from: 5, spells: {Sleet Storm: *circle, Slow: *circle}}
        - {from: 7, spells: {Freedom of Movement: *circle, Ice Storm: *circle}}
        - {from: 9, spells: {Commune with Nature: *circle, Cone of Cold: *circle}}
    Coast Circle of the Land:
      aliases: [Coast Land, Coast]
      use: Circle of the Land
      grants:
        - {from: 3, spells: {Mirror Image: *circle, Misty Step: *circle}}
        - {from: 5, spells: {Water Breathing: *circle, Water Walk: *circle}}
        - {from: 7, spells: {Control Water: *circle, Freedom of Movement: *circle}}
        - {from: 9, spells: {Conjure Elemental: *circle, Scrying: *circle}}
    Desert Circle of the Land:
      aliases: [Desert Land, Desert]
      use: Circle of the Land
      grants:
        - {from: 3, spells: {Blur: *circle, Silence: *circle}}
        - {from: 5, spells: {Create Food and Water: *circle, Protection from Energy: *circle}}
        - {from: 7, spells: {Blight: *circle, Hallucinatory Terrain: *circle}}
        - {from: 9, spells: {Insect Plague: *circle, Wall of Stone: *circle}}
    Forest Circle of the Land:
      aliases: [Forest Land, Forest]
      use: Circle of the Land
      grants:
        - {from: 3, spells: {Barkskin: *circle, Spider Climb: *circle}}
        - {from: 5, spells: {Call Lightning: *circle, Plant Growth: *circle}}
        - {from: 7, spells: {Divination: *circle, Freedom of Movement: *circle}}
        - {from: 9, spells: {Commune with Nature: *circle, Tree Stride: *circle}}
    Grassland Circle of the Land:
      aliases: [Grassland Land, Grassland]
      use: Circle of the Land
      grants:
        - {from: 3, spells: {Invisibility: *circle, Pass without Trace: *circle}}
        - {from: 5, spells: {Daylight: *circle, Haste: *circle}}
        - {from: 7, spells: {Divination: *circle, Freedom of Movement: *circle}}
        - {from: 9, spells: {Dream: *circle, Insect Plague: *circle}}
    Mountain Circle of the Land:
      aliases: [Mountain Land, Mountain]
      use: Circle of the Land
      grants:
        - {from: 3, spells: {Spider Climb: *circle, Spike Growth: *circle}}
        - {from: 5, spells: {Lightning Bolt: *circle, Meld into Stone: *circle}}
        - {from: 7, spells: {Stone Shape: *circle, Stoneskin: *circle}}
        - {from: 9, spells: {Passwall: *circle, Wall of Stone: *circle}}
    Swamp Circle of the Land:
      aliases: [Swamp Land, Swamp]
      use: Circle of the Land
      grants:
        - {from: 3, spells: {Acid Arrow: *circle, Darkness: *circle}}
        - {from: 5, spells: {Water Walk: *circle, Stinking Cloud: *circle}}
        - {from: 7, spells: {Freedom of Movement: *circle, Locate Creature: *circle}}
        - {from: 9, spells: {Insect Plague: *circle, Scrying: *circle}}
    # The lands of the 2024 rules.
    Arid Circle of the Land:
      aliases: [Arid Land, Arid]
      use: Circle of the Land
      element: fire
      grants:
        - {from: 3, spells: {Blur: *circle, Burning Hands: *circle, Fire Bolt: *circle}}
        - {from: 5, spells: {Fireball: *circle}}
        - {from: 7, spells: {Blight: *circle}}
        - {from: 9, spells: {Wall of Stone: *circle}}
    Polar Circle of the Land:
      aliases: [Polar Land, Polar]
      use: Circle of the Land
      element: cold
      grants:
        - {from: 3, spells: {Fog Cloud: *circle, Hold Person: *circle, Ray of Frost: *circle}}
        - {from: 5, spells: {Sleet Storm: *circle}}
        - {from: 7, spells: {Ice Storm: *circle}}
        - {from: 9, spells: {Cone of Cold: *circle}}
    Temperate Circle of the Land:
      aliases: [Temperate Land, Temperate]
      use: Circle of the Land
      element: lightning
      grants:
        - {from: 3, spells: {Misty Step: *circle, Shocking Grasp: *circle, Sleep: *circle}}
        - {from: 5, spells: {Lightning Bolt: *circle}}
        - {from: 7, spells: {Freedom of Movement: *circle}}
        - {from: 9, spells: {Tree Stride: *circle}}
    Tropical Circle of the Land:
      aliases: [Tropical Land, Tropical]
      use: Circle of the Land
      element: poison
      grants:
        - {from: 3, spells: {Acid Splash: *circle, Ray of Sickness: *circle, Web: *circle}}
        - {from: 5, spells: {Stinking Cloud: *circle}}
        - {from: 7, spells: {Polymorph: *circle}}
        - {from: 9, spells: {Insect Plague: *circle}}
