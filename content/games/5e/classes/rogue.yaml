library:
  class_levels:
    Rogue:
      counts_as: Rogue
      saves: [DEX, INT]
      weapon_training: [simple, Hand Crossbow, Longsword, Rapier, Shortsword]
      weapon_training_2024: [simple, finesse, light]
      multiclass_training: [nothing]
      grants:
        - tool_kits: [Thieves' Tools]
          features:
            Expertise:
            Sneak Attack:
              takes: action
              brief: >-
                Once a turn, a finesse or ranged hit adds **{dice(ceil(level_in("Rogue") / 2), 6)}**, if you have advantage, or an ally
                is next to the target and you have no disadvantage.
            Thieves' Cant: {brief: The thieves' secret speech and signs., modifiers: {languages: Thieves' cant}}
            Cunning Action: {from: 2, takes: bonus action, brief: "Dash, Disengage or Hide."}
            Uncanny Dodge: {from: 5}
            Evasion: {from: 7}
            Elusive: {from: 18, brief: No attack has advantage on you unless you are incapacitated.}
            Stroke of Luck:
              from: 20
              uses: 1
              short_rest: 1
              brief: "{'A miss hits, or a failed check' if edition == 2014 else 'A failed d20 roll'} becomes a 20. Back on a short rest."
        - when: edition == 2014
          features:
            Reliable Talent: &reliable {from: 11, brief: "On a check in which you are proficient, the d20 counts as at least 10."}
            Blindsense: {from: 14, brief: You hear where the hidden and invisible are within 10 feet.}
            Slippery Mind: {from: 15, brief: Proficient in WIS saves., modifiers: {saves.training: {or: proficient, when: name == "WIS"}}}
        - when: edition == 2024
          features:
            Weapon Mastery:
            Steady Aim: {from: 3, takes: bonus action, brief: "If you do not move this turn, your next attack has advantage."}
            Cunning Strike:
              from: 5
              takes: action
              brief: >-
                Give up 1d6 of Sneak Attack to poison for 1 minute (**DC {8 + proficiency_bonus + DEX_mod}** CON save; needs a kit), to
                trip up to Large (DEX save), or to move half your speed and provoke no attacks.
            Reliable Talent: {<<: *reliable, from: 7}
            Improved Cunning Strike: {from: 11, takes: action, brief: "Use two effects, and pay for each."}
            Devious Strikes:
              from: 14
              takes: action
              brief: "More Cunning Strikes: daze for 2d6 (CON save), blind for 3d6 (DEX save), knock out for 6d6 (CON save)."
            Slippery Mind:
              from: 15
              brief: Proficient in WIS and CHA saves.
              modifiers: {saves.training: {or: proficient, when: 'name in ["WIS", "CHA"]'}}

  subclass_options:
    Thief:
      class: Rogue
      grants:
        - features:
            Fast Hands:
              from: 3
              takes: bonus action
              brief: Use Sleight of Hand, thieves' tools or an object{", even a magic one" if edition == 2024 else ""}.
            Second-Story Work:
              from: 3
              brief: You climb at your speed. {"A running jump gains your DEX modifier in feet" if edition == 2014 else "You may jump by DEX"}.
              modifiers: {climb: {or: speed, when: edition == 2024}}
            Thief's Reflexes: {from: 17, brief: "In the first round{', unless surprised' if edition == 2014 else ''}, take a second turn at your initiative less 10."}
        - when: edition == 2014
          features:
            Supreme Sneak: {from: 9, brief: Advantage on Stealth if you move no more than half your speed.}
            Use Magic Device: {from: 13, brief: "You can use any magic item, whatever class, species or level it asks for."}
        - when: edition == 2024
          features:
            Supreme Sneak: {from: 9, takes: action, brief: "A Cunning Strike for 1d6: stay hidden if you end the turn behind three-quarters cover or more."}
            Use Magic Device:
              from: 13
              brief: Attune to four items. A 6 on a d6 spends no charges. Use any scroll, by INT.
              modifiers: {attunement_limit: {or: 4}}
