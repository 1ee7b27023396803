bands:
  paladin_channels_2024: {from: {0: 0, 3: 2, 11: 3}}
  paladin_aura: {from: {6: 10, 18: 30}}

library:
  class_levels:
    Paladin:
      counts_as: Paladin
      saves: [WIS, CHA]
      weapon_training: [simple, martial]
      spell_stat: CHA
      prepares: = half_caster_prepares(level) if edition == 2024 else at_least(floor(level / 2) + CHA_mod, 1) if level >= 2 else none
      grants:
        - features:
            Fighting Style: {from: 2, when: not has_fighting_style}
            Channel Divinity: {from: 3}
            Extra Attack: {from: 5}
            Aura of Protection:
              from: 6
              brief: >-
                While you are {"conscious" if edition == 2014 else "not incapacitated"}, you and friends within
                {paladin_aura(level_in("Paladin"))} feet have **{at_least(CHA_mod, 1):signed}** on saves. Yours count it in.
              modifiers:
                saves.bonus: {add: "at_least(CHA_mod, 1)", when: not (is_unconscious if edition == 2014 else is_incapacitated)}
            Aura of Courage: {from: 10, brief: "You and friends within {paladin_aura(level_in('Paladin'))} feet cannot be frightened."}
        - when: edition == 2014
          features:
            Divine Sense:
              takes: action
              uses: = at_least(1 + CHA_mod, 0)
              brief: Find celestials, fiends and undead within 60 feet until your next turn ends. Back on a long rest.
            Lay on Hands:
              takes: action
              uses: = 5 * level_in("Paladin")
              brief: Each box heals 1 HP by touch; five cure a disease or poison. Back on a long rest.
            Divine Smite:
              from: 2
              takes: action
              brief: On a melee hit, a slot adds **2d8** radiant, and 1d8 for each level above 1st, up to 5d8; 1d8 more on undead and fiends.
            Divine Health: {from: 3, brief: Immune to disease.}
            Improved Divine Smite: &radiant
              from: 11
              takes: action
              brief: Every melee weapon hit adds 1d8 radiant, which is counted in.
              modifiers:
                weapons.second_hit: {set: 1d8, when: &plain_melee kind == "melee" and not known(second_damage)}
                weapons.second_type: {set: radiant, when: *plain_melee}
                weapons.radiance: {set: 1d8, when: kind == "melee" and known(second_damage) and not radiance_counted}
            Cleansing Touch: {from: 14, takes: action, uses: "= at_least(CHA_mod, 1)", brief: End one spell on a willing creature. Back on a long rest.}
        - when: edition == 2024
          features:
            Lay on Hands:
              takes: bonus action
              uses: = 5 * level_in("Paladin")
              brief: Each box heals 1 HP by touch; five end the poisoned condition. Back on a long rest.
            Weapon Mastery:
            Paladin's Smite: {from: 2, takes: bonus action, uses: 1, brief: Cast Divine Smite with no slot. Back on a long rest.}
            Divine Sense: {from: 3, takes: bonus action, brief: "Channel Divinity: find celestials, fiends and undead within 60 feet for 10 minutes."}
            Faithful Steed: {from: 5, uses: 1, brief: Cast Find Steed with no slot. Back on a long rest.}
            Abjure Foes:
              from: 9
              takes: action
              brief: >-
                Channel Divinity: up to {at_least(CHA_mod, 1)} within 60 feet make a **DC {dc_of("Paladin")}** WIS save, or for 1 minute
                or until hurt are frightened and take only a move, action or bonus action each turn.
            Radiant Strikes: *radiant
            Restoring Touch: {from: 14, brief: "Five boxes of Lay on Hands end blindness, charm, deafness, fear, paralysis or stunning."}
            Aura Expansion: {from: 18, brief: Your auras reach 30 feet.}
          spells:
            Divine Smite: &oath {from: 2, preparation: always, class: Paladin}
            Find Steed: {<<: *oath, from: 5}

  subclass_options:
    Oath of Devotion:
      aliases: [Devotion]
      class: Paladin
      grants:
        - features:
            Sacred Weapon:
              from: 3
              takes: action
              brief: >-
                Channel Divinity{" as you attack" if edition == 2024 else ""}: a weapon has **{at_least(CHA_mod, 1):signed}** to hit
                and lights 20 feet, {"and is magical, for 1 minute" if edition == 2014 else "and may deal radiant, for 10 minutes"}.
            Aura of Devotion: {from: 7, brief: "You and friends within {paladin_aura(level_in('Paladin'))} feet cannot be charmed."}
          spells:
            Protection from Evil and Good: {<<: *oath, from: 3}
            Zone of Truth: {<<: *oath, from: 5}
            Beacon of Hope: {<<: *oath, from: 9}
            Dispel Magic: {<<: *oath, from: 9}
            Freedom of Movement: {<<: *oath, from: 13}
            Guardian of Faith: {<<: *oath, from: 13}
            Commune: {<<: *oath, from: 17}
            Flame Strike: {<<: *oath, from: 17}
        - when: edition == 2014
          features:
            Turn the Unholy:
              from: 3
              takes: action
              brief: "Channel Divinity: fiends and undead within 30 feet make a **DC {dc_of('Paladin')}** WIS save or flee for 1 minute, or until hurt."
            Purity of Spirit: {from: 15, brief: You are always under Protection from Evil and Good.}
            Holy Nimbus:
              from: 20
              takes: action
              uses: 1
              brief: >-
                For 1 minute, foes who start within 30 feet take 10 radiant, and you have advantage against spells of fiends and
                undead. Back on a long rest.
          spells:
            Sanctuary: {<<: *oath, from: 3}
            Lesser Restoration: {<<: *oath, from: 5}
        - when: edition == 2024
          features:
            Smite of Protection: {from: 15, brief: Divine Smite gives allies in your aura half cover until your next turn.}
            Holy Nimbus:
              from: 20
              takes: bonus action
              uses: 1
              brief: >-
                For 10 minutes, foes who start in your aura take {CHA_mod + proficiency_bonus} radiant, and you have advantage on saves
                against fiends and undead. Back on a long rest, or for a 5th-level slot.
          spells:
            Shield of Faith: {<<: *oath, from: 3}
            Aid: {<<: *oath, from: 5}
