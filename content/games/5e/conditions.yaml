# Conditions, exhaustion, and advantage and disadvantage.
options:
  exhaustion_lowers_passives: {default: yes, label: Exhaustion lowers passive scores}

fields:
  exhaustion: {min: 0, max: 6, optional: yes}
  advantage_on: &rolls
    optional: yes
    many: yes
    open: yes
    choices: [
      initiative, attacks, checks, saves, STR checks, DEX checks, CON checks, INT checks, WIS checks, CHA checks,
      STR saves, DEX saves, CON saves, INT saves, WIS saves, CHA saves, Perception, Insight, Investigation]
  disadvantage_on: *rolls

values:
  # 1 with advantage, -1 with disadvantage, and 0 with both or neither. Any of several words may name the roll.
  edge_on:
    takes: [words]
    formula: >-
      (1 if any(w in words for w in advantage_on) else 0) - (1 if any(w in words for w in disadvantage_on) else 0)
    hidden: yes
  initiative_edge: {formula: 'edge_on(["initiative", "DEX checks", "checks"])', hidden: yes}
  passive_advantage: {takes: [words], formula: 5 if edge_on(words) > 0 else 0, term: advantage, quiet: yes, hidden: yes}
  passive_disadvantage: {takes: [words], formula: 5 if edge_on(words) < 0 else 0, term: disadvantage, quiet: yes, hidden: yes}
  passive_score:
    takes: [skill, ability_checks]
    formula: >-
      10 + skills[skill] + passive_advantage([skill, ability_checks, "checks"])
      - passive_disadvantage([skill, ability_checks, "checks"]) + exhaustion_spared
    hidden: yes
  # With advantage on what is seen, which adds to no other advantage.
  passive_sight:
    formula: >-
      passive_perception + (0 if any(w in advantage_on for w in ["Perception", "WIS checks", "checks"]) else 5)
    hidden: yes
  exhaustion_spared:
    formula: 0 if d20_penalty == 0 else nothing_spared if exhaustion_lowers_passives else d20_penalty
    term: exhaustion
    quiet: yes
    hidden: yes
  # An option's own assumption would print on every screen, whether or not anyone is exhausted.
  nothing_spared: {formula: "0", assumed: exhaustion lowers passive scores as it does rolls, hidden: yes}
  has_perception: {formula: 'known(skills["Perception"].bonus)', hidden: yes}
  # Conditions set these.
  d20_penalty: {formula: "0", hidden: yes}
  is_incapacitated: &clear {formula: "no", hidden: yes}
  is_unconscious: *clear
  is_prone: *clear
  fails_bodily_saves: *clear

lists:
  conditions:
    open: yes
    temporary: yes
    number: degree
    fields:
      degree: {min: 1, optional: yes, aliases: [level], help: The level of exhaustion.}
      brief: {type: template, hidden: yes, help: One line that may hold figures. It stands in for text.}
      text: {type: prose, optional: yes, otherwise: brief, aliases: [description, desc, notes]}
    warnings:
      - when: count(c.name == name for c in conditions) > 1
        say: is listed twice; keep one
      - when: name == "Exhaustion" and exhaustion > 0 and degree != exhaustion
        say: is written twice, as a condition and as a figure of its own, and the figure is not used; take one of them out

grants:
  conditions:
    Exhaustion: {when: exhaustion > 0}

library:
  # Reminders in our own words. Importing the conditions replaces them with the full text, and keeps the modifiers.
  conditions:
    Blinded:
      text: Fails any check that needs sight. Its attacks have disadvantage, and attacks on it have advantage.
      modifiers: [&poor_attacks {disadvantage_on: attacks}]
    Charmed: Will not attack or harm the charmer, who has advantage on social checks with it.
    Deafened: Fails any check that needs hearing.
    Exhaustion:
      aliases: [Exhausted]
      degree: = at_least(first(exhaustion, 1), 1)
      brief: >-
        {"By level, adding up: 1, disadvantage on checks; 2, half speed; 3, disadvantage on attacks and saves; 4, half maximum HP;
        5, speed 0; 6, death." if edition == 2014 else "Each level takes 2 off every d20 roll and 5 feet off speed. The sixth kills."}
      modifiers:
        - {to: disadvantage_on, add: checks, when: edition == 2014}
        - {to: disadvantage_on, add: attacks, when: &third edition == 2014 and degree >= 3}
        - {to: disadvantage_on, add: saves, when: *third}
        - {to: &speeds [speed, fly, swim, climb, burrow], times: 1/2, when: edition == 2014 and degree >= 2}
        - {to: hp, times: 1/2, when: edition == 2014 and degree >= 4}
        - {to: *speeds, times: 0, when: degree >= (5 if edition == 2014 else 6)}
        - {to: is_incapacitated, set: yes, when: degree >= 6}
        - to: [
            initiative, saves.bonus, skills.bonus, tool_kits.bonus, weapons.attack, spell_attack, actions.bonus_to_roll,
            bonus_actions.bonus_to_roll, reactions.bonus_to_roll, legendary_actions.bonus_to_roll, lair_actions.bonus_to_roll]
          add: -2 * degree
          when: edition == 2024
        - {to: d20_penalty, add: 2 * degree, when: edition == 2024}
        - {to: *speeds, add: -5 * degree, when: edition == 2024}
        # A short stat block may state its passive Perception, and nothing from which it follows.
        - {to: passive_perception, add: -5, when: edition == 2014 and not has_perception, type: disadvantage}
        - {to: passive_perception, add: exhaustion_spared - 2 * degree, when: edition == 2024 and not has_perception}
    Frightened: Will not move closer to what it fears, and has disadvantage on attacks and checks while that is in sight.
    Grappled:
      brief: >-
        Speed 0, until it escapes, is moved out of reach, or the grappler is incapacitated.{" Disadvantage to attack anyone
        else." if edition == 2024 else ""}
      modifiers: [&held {to: *speeds, times: 0}]
    Incapacitated:
      brief: No actions and no reactions.{" No speech or concentration, and disadvantage on initiative." if edition == 2024 else ""}
      modifiers:
        - &incapacitated {to: is_incapacitated, set: yes}
        - &slow_to_start {to: disadvantage_on, add: initiative, when: edition == 2024}
    Invisible:
      brief: Its attacks have advantage, and attacks on it have disadvantage.{" Advantage on initiative." if edition == 2024 else ""}
      modifiers: [{advantage_on: attacks}, {to: advantage_on, add: initiative, when: edition == 2024}]
    Paralyzed:
      aliases: [Paralysed]
      text: No actions, movement or speech. Fails STR and DEX saves. Attacks on it have advantage, and hits from 5 ft are critical.
      modifiers: [*incapacitated, *slow_to_start, *held, &helpless {to: fails_bodily_saves, set: yes}]
    Petrified:
      text: Turned to stone. No actions, movement or awareness. Fails STR and DEX saves, resists all damage, and attacks on it have advantage.
      modifiers:
        - *incapacitated
        - *slow_to_start
        - *held
        - *helpless
        - {resistances: all damage, condition_immunities: poisoned}
        - {to: immunities, add: poison, when: edition == 2014}
    Poisoned:
      text: Disadvantage on attacks and ability checks.
      modifiers:
        - *poor_attacks
        - {disadvantage_on: checks}
        - {to: passive_perception, add: -5, when: not has_perception, type: disadvantage}
    Prone:
      text: Crawls, or spends half its speed to stand. Its attacks have disadvantage. Attacks on it have advantage from 5 ft, and disadvantage from farther.
      modifiers: [*poor_attacks, {to: is_prone, set: yes}]
    Restrained:
      text: Speed 0. Disadvantage on its attacks and DEX saves. Attacks on it have advantage.
      modifiers: [*held, *poor_attacks, {disadvantage_on: DEX saves}]
    Stunned:
      brief: No actions{" or movement" if edition == 2014 else ""}. Fails STR and DEX saves. Attacks on it have advantage.
      modifiers: [*incapacitated, *slow_to_start, *helpless, {<<: *held, when: edition == 2014}]
    Unconscious:
      text: Prone and unaware, with no actions. Fails STR and DEX saves. Attacks on it have advantage, and hits from 5 ft are critical.
      modifiers: [*incapacitated, *slow_to_start, *held, *helpless, {to: is_unconscious, set: yes}]
