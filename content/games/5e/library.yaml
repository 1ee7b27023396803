library:
  saves:
    STR: {stat: STR}
    DEX: {stat: DEX}
    CON: {stat: CON}
    INT: {stat: INT}
    WIS: {stat: WIS}
    CHA: {stat: CHA}
  skills:
    Acrobatics: {stat: DEX}
    Animal Handling: {stat: WIS}
    Arcana: {stat: INT}
    Athletics: {stat: STR}
    Deception: {stat: CHA}
    History: {stat: INT}
    Insight: {stat: WIS}
    Intimidation: {stat: CHA}
    Investigation: {stat: INT}
    Medicine: {stat: WIS}
    Nature: {stat: INT}
    Perception: {stat: WIS}
    Performance: {stat: CHA}
    Persuasion: {stat: CHA}
    Religion: {stat: INT}
    Sleight of Hand: {stat: DEX}
    Stealth: {stat: DEX}
    Survival: {stat: WIS}
  tool_kits:
    Thieves' Tools: {stat: DEX}
  # Reminders in our own words. Importing the conditions replaces them with the full text.
  conditions:
    Blinded: Fails any check that needs sight. Its attacks have disadvantage, and attacks on it have advantage.
    Charmed: Will not attack or harm the charmer, who has advantage on social checks with it.
    Deafened: Fails any check that needs hearing.
    Exhaustion:
      brief: >-
        {"By level, adding up: 1, disadvantage on checks; 2, half speed; 3, disadvantage on attacks and saves; 4, half maximum HP;
        5, speed 0; 6, death." if edition == 2014 else "Each level takes 2 off every d20 roll and 5 feet off speed. The sixth kills."}
    Frightened: Will not move closer to what it fears, and has disadvantage on attacks and checks while that is in sight.
    Grappled:
      brief: >-
        Speed 0, until it escapes, is moved out of reach, or the grappler is incapacitated.{" Disadvantage to attack anyone
        else." if edition == 2024 else ""}
    Incapacitated:
      brief: No actions and no reactions.{" No speech or concentration, and disadvantage on initiative." if edition == 2024 else ""}
    Invisible:
      brief: Its attacks have advantage, and attacks on it have disadvantage.{" Advantage on initiative." if edition == 2024 else ""}
    Paralyzed: No actions, movement or speech. Fails STR and DEX saves. Attacks on it have advantage, and hits from 5 ft are critical.
    Petrified: Turned to stone. No actions, movement or awareness. Fails STR and DEX saves, resists all damage, and attacks on it have advantage.
    Poisoned: Disadvantage on attacks and ability checks.
    Prone: Crawls, or spends half its speed to stand. Its attacks have disadvantage. Attacks on it have advantage from 5 ft, and disadvantage from farther.
    Restrained: Speed 0. Disadvantage on its attacks and DEX saves. Attacks on it have advantage.
    Stunned:
      brief: No actions{" or movement" if edition == 2014 else ""}. Fails STR and DEX saves. Attacks on it have advantage.
    Unconscious: Prone and unaware, with no actions. Fails STR and DEX saves. Attacks on it have advantage, and hits from 5 ft are critical.
