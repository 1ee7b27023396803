bands:
  barbarian_rages: {from: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}}
  barbarian_rage_damage: {from: {1: 2, 9: 3, 16: 4}}
  barbarian_critical_dice: {from: {9: 1, 13: 2, 17: 3}}
  barbarian_masteries: {from: {0: 0, 1: 2, 4: 3, 10: 4}}

library:
  class_levels:
    Barbarian:
      counts_as: Barbarian
      saves: [STR, CON]
      weapon_training: [simple, martial]
      grants:
        - features:
            Unarmored Defense:
            Danger Sense: {from: 2, brief: "Advantage on DEX saves{' against what you can see' if edition == 2014 else ''}."}
            Reckless Attack:
              from: 2
              takes: action
              brief: "Advantage on STR {'melee attacks this turn' if edition == 2014 else 'attacks'}; attacks on you have it until your next turn."
            Extra Attack: {from: 5}
            Fast Movement:
              from: 5
              brief: 10 feet faster without heavy armour.
              modifiers: {speed: {add: 10, when: not armour.is_heavy}}
            Relentless Rage:
              from: 11
              brief: >-
                At 0 HP while raging, a DC 10 CON save leaves you on {1 if edition == 2014 else 2 * level_in("Barbarian")}.
                The DC rises by 5 each time, until you rest.
            Indomitable Might: {from: 18, brief: "A STR check{' or save' if edition == 2024 else ''} totals at least {STR}."}
            Primal Champion: {from: 20, brief: "STR and CON rise by 4, to at most {24 if edition == 2014 else 25}."}
        - when: edition == 2014
          features:
            Rage:
              takes: bonus action
              uses: = barbarian_rages(level_in("Barbarian")) if level_in("Barbarian") < 20 else 0
              brief: >-
                For 1 minute: **{barbarian_rage_damage(level_in("Barbarian")):signed}** STR melee damage, advantage on STR checks and
                saves, resist bludgeoning, piercing and slashing. No spells or heavy armour.
                {"Back on a long rest" if level_in("Barbarian") < 20 else "As often as you like"}.
            Feral Instinct: &feral
              from: 7
              brief: Advantage on initiative. If surprised, you may rage first and then act.
              modifiers: {advantage_on: initiative}
            Brutal Critical: {from: 9, brief: "Extra weapon dice on a melee critical hit: {barbarian_critical_dice(level_in('Barbarian'))}."}
            Persistent Rage: {from: 15, brief: Rage ends early only by choice or unconsciousness.}
        - when: edition == 2024
          features:
            Rage:
              takes: bonus action
              uses: = barbarian_rages(level_in("Barbarian"))
              short_rest: 1
              brief: >-
                Up to 10 minutes while you fight: **{barbarian_rage_damage(level_in("Barbarian")):signed}** STR damage, advantage on
                STR checks and saves, resist bludgeoning, piercing and slashing. No spells or heavy armour.
                One back on a short rest, all on a long.
            Weapon Mastery:
            Primal Knowledge: {from: 3, brief: "While raging, STR may be used for Acrobatics, Intimidation, Perception, Stealth and Survival."}
            Feral Instinct: {<<: *feral, brief: Advantage on initiative.}
            Instinctive Pounce: {from: 7, takes: bonus action, brief: Move half your speed as you start to rage.}
            Brutal Strike:
              from: 9
              takes: action
              brief: >-
                Give up advantage on one reckless attack for **{1d10 if level_in("Barbarian") < 17 else 2d10}** more damage, and push
                15 feet or slow by 15 feet.
            Improved Brutal Strike:
              from: 13
              takes: action
              brief: >-
                It may instead give disadvantage on the next save and stop opportunity attacks, or give an ally's next attack
                +5.{" Choose two effects." if level_in("Barbarian") >= 17 else ""}
            Persistent Rage: {from: 15, uses: 1, brief: "Rage lasts without fighting. Once a long rest, regain all rages as you roll initiative."}

  subclass_options:
    Path of the Berserker:
      aliases: [Berserker]
      class: Barbarian
      grants:
        - features:
            Mindless Rage: {from: 6, brief: You cannot be charmed or frightened while raging.}
        - when: edition == 2014
          features:
            Frenzy: {from: 3, takes: bonus action, brief: "In a frenzied rage, one melee attack each later turn; a level of exhaustion when it ends."}
            Intimidating Presence:
              from: 10
              takes: action
              brief: One creature within 30 feet makes a **DC {8 + proficiency_bonus + CHA_mod}** WIS save or is frightened until your next turn ends.
            Retaliation: &retaliation {from: 14, takes: reaction, brief: Make a melee attack on a creature within 5 feet that hurts you.}
        - when: edition == 2024
          features:
            Frenzy:
              from: 3
              takes: action
              brief: "Raging and reckless, your first STR hit each turn adds **{dice(barbarian_rage_damage(level_in('Barbarian')), 6)}**."
            Retaliation: {<<: *retaliation, from: 10}
            Intimidating Presence:
              from: 14
              takes: bonus action
              uses: 1
              brief: >-
                Foes within 30 feet make a **DC {8 + proficiency_bonus + STR_mod}** WIS save or are frightened for 1 minute, saving
                again each turn. Back on a long rest, or for a rage.
