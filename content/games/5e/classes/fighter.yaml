bands:
  fighter_attacks: {from: {0: 1, 5: 2, 11: 3, 20: 4}}
  fighter_indomitable: {from: {9: 1, 13: 2, 17: 3}}
  fighter_second_winds: {from: {1: 2, 4: 3, 10: 4}}
  fighter_masteries: {from: {0: 0, 1: 3, 4: 4, 10: 5, 16: 6}}

library:
  class_levels:
    Fighter:
      counts_as: Fighter
      saves: [STR, CON]
      weapon_training: [simple, martial]
      grants:
        - features:
            Fighting Style: {when: not has_fighting_style}
            Second Wind:
              takes: bonus action
              uses: = 1 if edition == 2014 else fighter_second_winds(level_in("Fighter"))
              short_rest: 1
              brief: >-
                Regain **{1d10 + level_in("Fighter")}** HP.
                {"Back on a short rest" if edition == 2014 else "One back on a short rest, all on a long"}.
            Action Surge:
              from: 2
              takes: action
              uses: = 1 if level_in("Fighter") < 17 else 2
              short_rest: = uses
              brief: One more action this turn{", but not for magic" if edition == 2024 else ""}. Back on a short rest.
            Extra Attack: {from: 5}
            Indomitable:
              from: 9
              uses: = fighter_indomitable(level_in("Fighter"))
              brief: Reroll a failed save{", adding " if edition == 2024 else ""}{level_in("Fighter") if edition == 2024 else ""}. Back on a long rest.
        - when: edition == 2024
          features:
            Weapon Mastery:
            Tactical Mind: {from: 2, brief: A Second Wind adds 1d10 to a failed check; it is kept if that still fails.}
            Tactical Shift: {from: 5, takes: bonus action, brief: "With Second Wind, move half your speed and provoke no attacks."}
            Tactical Master: {from: 9, brief: "A mastery may become Push, Sap or Slow for one attack."}
            Studied Attacks: {from: 13, takes: action, brief: "After a miss, your next attack on that creature by the end of your next turn has advantage."}

  subclass_options:
    Champion:
      class: Fighter
      grants:
        - features:
            Improved Critical: {from: 3, when: level_in("Fighter") < 15, takes: action, brief: A weapon attack is critical on **19 or 20**.}
            Superior Critical: {from: 15, takes: action, brief: A weapon attack is critical on **18 to 20**.}
            Survivor:
              from: 18
              brief: >-
                Start a turn on half your HP or less, but not 0, and regain **{5 + CON_mod}**.{" Death saves have advantage,
                and 18 counts as 20." if edition == 2024 else ""}
        - when: edition == 2014
          features:
            Remarkable Athlete:
              from: 7
              brief: "{ceil(proficiency_bonus / 2):signed} on STR, DEX and CON checks in which you are not proficient. Running long jumps gain {STR_mod} feet."
              modifiers:
                - to: skills.bonus
                  add: ceil(proficiency_bonus / 2)
                  when: training == "none" and name in ["Athletics", "Acrobatics", "Sleight of Hand", "Stealth"]
                  group: half proficiency
                - {to: initiative, add: ceil(proficiency_bonus / 2), group: half proficiency}
            Additional Fighting Style: &second_style {from: 10, brief: A second style of your choice.}
        - when: edition == 2024
          features:
            Remarkable Athlete:
              from: 3
              brief: Advantage on initiative and Athletics. After a critical hit, move half your speed and provoke no attacks.
              modifiers: [{advantage_on: initiative}, {advantage_on: Athletics}]
            Additional Fighting Style: {<<: *second_style, from: 7}
            Heroic Warrior: {from: 10, brief: "In a fight, you start each turn with Heroic Inspiration."}
