layout:
  subtitle: >-
    [{size}][ {type}][ ({subtype})][ {species}][ {class}][{?count(c.name for c in class_levels) != 1 or level != levels_named}, level
    {level}][, {subclass}][, {background}][, {alignment}][ · CR {cr}][
    ({xp} XP[, {lair_xp} in its lair])][{?written_for != edition} · {written_for} rules][{?edition == 2024 and not known(cr)} · 2024 rules][ · played by {player}]
  sheet_pages: 2
  blank_subtitle: [Species, Class, Level, Player]
  phrases:
    other_speeds: >-
      [, fly {fly} ({floor(fly / square)} sq)][{?hover}, hovering][, swim {swim} ({floor(swim / square)} sq)][, climb {climb}
      ({floor(climb / square)} sq)][, burrow {burrow} ({floor(burrow / square)} sq)][ {speed_note}]
    armour: "[{armour}][{?shield}, shield][ {ac_note}]"
    # An item's words give its bonus, which must not be added twice.
    weapons_words: >-
      {text}[{?magic_in_use > 0} The magic +{magic} is counted in.][{?attuned} The {second_damage}[ {second_type}] is counted in.]
    armours_words: "{armour.text}[{?armour.magic_in_use > 0} The magic +{armour.magic} is counted in.]"
    distances: >-
      [reach {reach} (**{reach_squares}**)][{?known(reach) and known(range)}, ][[{?known(long_range)}{range:bare}/{long_range}][{?not
      known(long_range)}{range}] (**{squares:bare}[/{long_squares:bare}] sq**)]
    further_damage: "[ + **{second_hit}**][{?attuned} {second_type}][ + **{radiance}** radiant]"
    damage: "[**{hit}**][ {type}]{@further_damage}"
    weapon: >-
      **{name}**[{?off_hand} ~bonus action~] {attack} to hit[, **{hit}**][ {type}]{@further_damage}[
      ~({two_handed_hit} two-handed)~], {@distances}
    spell_damage: >-
      [{?known(damage)}[{?hit_count > 1}{hit_count} × ]**{hit}**[ {type}]][{?adds_to_a_weapon}weapon's **{casting_ability:term}**][
      + **{second_damage}**[ {second_type}]][{?half}, half on a save]
    has_dice: "{?known(damage) or adds_to_a_weapon}"
    types_alone: "[{?not known(damage) and not adds_to_a_weapon}{type}[ {second_type}]]"
    spell_uses: "[ {uses:boxes}][{?uses > 0} ~a {per}~][{?at_will} ~at will~][ ~({remark})~]"
    casting: >-
      [{?attack}{bonus_to_roll} to hit][ · DC {dc_to_beat} {save}][{@has_dice} · {@spell_damage}][{?known(type) and not known(damage)} · {@types_alone}][ · heals **{heals}**][{?is_upcast}
      ~at level {cast_level}~]
    slots: >-
      [~1st~ {slots_1:boxes}][  ~2nd~ {slots_2:boxes}][  ~3rd~ {slots_3:boxes}][  ~4th~ {slots_4:boxes}][  ~5th~
      {slots_5:boxes}][  ~6th~ {slots_6:boxes}][  ~7th~ {slots_7:boxes}][  ~8th~ {slots_8:boxes}][  ~9th~ {slots_9:boxes}][  ~pact,
      level {pact_slot_level}~ {pact_boxes:boxes}]
    immune: >-
      [{?known(immunities) or known(condition_immunities)}**Immune** [{immunities}][{?known(immunities) and
      known(condition_immunities)}; ][{condition_immunities}]. ]
    defences: >-
      [**Vulnerable** {vulnerabilities}. ][**Resists** {resistances}. ]{@immune}[**Senses** {senses}. ][**Languages** {languages}.]
    spell_level: "[{?level == 0}cantrip][{?level > 0}level {level}]"
    spell_tags: >-
      [{?level == 0}cantrip][{?level == 1}1st][{?level == 2}2nd][{?level == 3}3rd][{?level > 3}{level}th][{?concentration},
      conc.][{?ritual}, ritual][{?is_upcast}, cast at level {cast_level}][{?preparation == "always"}[{?known(level)}, ]always prepared][{?ability_shift != 0}, {cast_as}][{?written_for
      != edition}, {written_for} rules]
    prepared: '[{?is_chosen_daily and preparation != "always"}{1 if preparation == "yes" else 0:dots} ]'
    spell_roll: "[{?attack}{bonus_to_roll:big}][{?attack and known(save)} ][{save} **{dc_to_beat}**]"
    spell_dice: "[{@has_dice}{@spell_damage}]{@types_alone}[ heals **{heals}**]"
    # Where a spell has no summary, or only its area for one, what it does is taken from its text.
    needs_words: '{?"-foot " in first(summary, "-foot ") and not "." in first(summary, "") and not has_an_area}'
    halved: '[{@needs_words}{?known(save) and known(damage) and not half and "half as much" in first(text, "")}; half on a save]'
    opening_words: >-
      [{@needs_words}{?not known(damage) and not known(healing) or not known(summary)} · {gist_of(text, 80)}[{?gist_of(text, 80) != text}
      [{?has_card}See its card.][{?not has_card}See Spells in full.]]]
    foes_spell: >-
      **{name}**[ ~{@spell_tags}~][{?is_upcast and at_will}~,~]{@spell_uses}[{?slot == "bonus" or slot == "reaction"} · ~{slot}~][{?slot
      == "other"} · ~{time}~][{?range != "Self"} · ~{range}~][{?attack} · **{bonus_to_roll}** to hit][ · {save} **{dc_to_beat}**][{@has_dice} · {@spell_damage}][{?known(type) and not known(damage)} {@types_alone}][
      · heals **{heals}**][{?has_an_area} · {@area}][ · {sheet_summary}]{@halved}[{@needs_words}{?has_card and not known(damage) and not known(healing)}
      · {gist_of(text, 120)}]
    edges: >-
      [**Advantage** on {advantage_on}. ][**Disadvantage** on {disadvantage_on}. ][{?d20_penalty > 0}**{-d20_penalty}**
      on every d20. It is counted in, except for death saves and plain ability checks.]
    saves: "~STR~\u00a0{saves['STR'].bonus} ~DEX~\u00a0{saves['DEX'].bonus} ~CON~\u00a0{saves['CON'].bonus}
      ~INT~\u00a0{saves['INT'].bonus} ~WIS~\u00a0{saves['WIS'].bonus} ~CHA~\u00a0{saves['CHA'].bonus}"
    condition: "**{name}[ {degree}].**[ {text}]"
    lasts: '[{?duration != "Instantaneous"} · {duration}]'

  sheet:
    - sidebar:
        - each: [saves, skills]
          by_stat:
            - >-
              {2 if training == "expertise" else 1 if training == "proficient" else 0:dots}
              [{?name in ["STR", "DEX", "CON", "INT", "WIS", "CHA"]}**Save**][{?not name in ["STR", "DEX", "CON", "INT", "WIS", "CHA"]}{name}][{?training
              == "half"} ~half~][{?name == "Stealth" and armour.stealth_disadvantage} ~disadv.~]
            - "**{bonus}**"
        - {each: [saves, skills], where: text, text: "**{name}** {text}"}
        - title: Senses
          text: >-
            Passive Perception **{passive_perception}**, Insight **{passive_insight}**, Investigation
            **{passive_investigation}**.
        - text: "{@defences}"
        - title: Tools
          when: not blank
          each: tool_kits
          text: '{name} **{bonus}**[{?not known(stat)} ~+ ability~][{?training == "expertise"} ~expertise~][ {text}]'
        - title: Carried
          text: >-
            [**{armour}**[{?armour.stealth_disadvantage}, with disadvantage on Stealth].[{?not too_heavy} It needs STR {armour.strength}.][{?too_heavy}
            Too heavy without STR {armour.strength}, which costs 10 feet of speed.][ {armour.uses:boxes}][{?known(armour.text)} {@armours_words}]]
        - {title: "[{?not armour}Carried]", list: gear, where: not runs_on}
        - title: "[{?not armour and not any(not g.runs_on for g in gear)}Carried]"
          when: not blank
          each: gear
          where: runs_on
          joined: " · "
          text: "{name}"
        - text: "[**Attuned** {attuned_to}. ][**Not attuned** {not_attuned_to}.]"
        - {title: Coins, when: not blank, each: coin_purse, joined: " · ", text: "[**{amount}** ]{name}[ {text}]"}
      width: 28
      main:
        - boxes:
            - {label: AC, value: "{ac}", note: "{@armour}", width: 3, shape: shield}
            - {label: Initiative, value: "{initiative}", width: 3}
            - {label: Speed, value: "{squares}", note: "{speed}{@other_speeds}", width: 4}
            - {track: hp, label: Max HP, width: 10}
            - {label: Temp, value: "{temp_hp}", width: 2}
        - text: >-
            **Proficiency {proficiency_bonus}**  ·  **Hit dice** [{hit_dice} {hit_dice_boxes:boxes}][{?not
            known(hit_dice)}{unknown}]  ·  **Death saves** ~made~ {3:circles} ~failed~ {3:circles}
        - {when: not blank, each: conditions, joined: " · ", text: "**{name}[ {degree}]**"}
        - &edges {when: not blank, text: "{@edges}"}
        - when: known(new_level)
          text: >-
            **Level up!** {xp} XP is enough for level {new_level}.[{?count(c.name != "" for c in class_levels) == 1} At level
            {level + 1}, choose {join(c.next_choices for c in class_levels)}.]
        - when: not blank and not known(cr)
          each: class_levels
          where: level >= subclass_level and not has_a_subclass
          text: "**To choose:** a {name} subclass."
        - title: Spellcasting
          when: spells or slots or blank
          text: "Save DC **{spell_dc}** ~{spell_dc:working}~ · attack **{spell_attack}**[{?slots and not blank}\nSlots {@slots}][{?any(s.is_chosen_daily and s.preparation != 'always' for s in spells)}\n~A filled dot marks a spell that is prepared.~]"
        - when: spells or slots
          each: class_levels
          where: known(casting_mod) and (ability_shift != 0 or known(cantrips) or known(prepares) or knows > 0)
          joined: "  ·  "
          text: >-
            **{name}**[{?ability_shift != 0} save DC **{spell_dc}**, attack **{spell_attack}**][ ~{cantrips} cantrips,~][ ~prepares
            {prepares}~][{?knows > 0} ~knows {knows}~]
        - &weapons
          title: Action
          each: weapons
          where: not off_hand
          table:
            Weapon: "**{name}**[{?off_hand} ~off hand~][{?not proficient} ~not proficient~]"
            To hit: "{attack:big}"
            Damage: "{@damage}[ ~avg\u00a0{average}~]"
            Range and effect: >-
              [{@distances}][ ~{properties}~][ ~({two_handed_hit} two-handed)~][ ~·~[{?masteries_to_choose} {no:check}] ~{mastery_property}: {mastery_rule}[, DC {mastery_dc}]~][ {ammo:circles}][
              {count:boxes}][ {uses:boxes}][{?known(text)} ~· {@weapons_words}~]
        - title: "[{?not blank and not has_main_weapon}Action]"
          each: [actions, features]
          where: takes == "action"
          text: "{@ability}"
        - &spells
          title: '[{?not has_main_weapon and not actions and not features_taking("action")}Action]'
          when: not blank
          each: spells
          where: slot == "action"
          table:
            Spell: "{@prepared}**{name}**[ ~{@spell_tags}~]{@spell_uses}"
            To hit: "{@spell_roll}"
            Damage: "{@spell_dice}"
            Range and effect: >-
              [{range}]~{@lasts}[{?slot == "other" or slot == "reaction"} · {time}][{?has_an_area} · {@area}][ · {sheet_summary}]{@halved}{@opening_words}~
          note: ""
        - {title: Bonus action, each: [bonus_actions, features], where: takes == "bonus action", text: "{@ability}"}
        - <<: *weapons
          title: '[{?not bonus_actions and not features_taking("bonus action")}Bonus action]'
          when: not blank
          where: off_hand
        - <<: *spells
          title: >-
            [{?not bonus_actions and not features_taking("bonus action") and not any(w.off_hand for w in weapons)}Bonus
            action]
          where: slot == "bonus"
        - {title: Reaction, each: [reactions, features], where: takes == "reaction", text: "{@ability}"}
        - <<: *spells
          title: '[{?not reactions and not features_taking("reaction")}Reaction]'
          where: slot == "reaction"
        - <<: *spells
          title: "[{?not blank}Other spells][{?blank}Spells]"
          when: yes
          where: slot == "other"
        - {title: Features, each: features, where: not runs_on and not known(takes), text: "{@ability}"}
        # What a class or species gives is one line each, so these can run on.
        - title: "[{?not any(not f.runs_on and not known(f.takes) for f in features)}Features]"
          when: not blank
          each: features
          where: runs_on and not known(takes)
          joined: "  "
          text: "**{name}.**[ {uses:boxes}][ {text}]"
        - &legendary
          title: Legendary actions
          when: legendary_actions
          text: "**Uses each round** {legendary_uses:boxes}[ ~{lair_legendary_uses} in its lair~]"
        - {each: legendary_actions, text: "{@action}"}
        - {title: Lair actions, when: not blank, each: lair_actions, text: "{@action}"}
        - {title: Conditions, when: not blank, each: conditions, text: "{@condition}"}
        - &spells_in_full
          title: Spells in full
          each: spells
          where: not has_card and any(known(text), known(higher_levels), known(school), known(components), known(duration))
          text: "**{name}.**[ ~{join(school, duration, components)}~][ {text}][ **Higher levels.** {higher_levels}]"

  foe_sheet:
    - stats
    - boxes:
        - {label: AC, value: "{ac}", note: "{@armour}", width: 3}
        - {label: Initiative, value: "{initiative}", width: 2}
        - {label: Speed, value: "{squares}", note: "{speed}{@other_speeds}", width: 4}
        - {track: hp, note: "{hp_dice}", width: 7}
    - text: "Passive Perception **{passive_perception}** · proficiency {proficiency_bonus}"
    - &conditions {each: conditions, text: "{@condition}"}
    - *edges
    - {each: saves, where: listed or training != "none", joined: " · ", text: "{name} save **{bonus}**[ {text}]"}
    - {each: skills, where: listed or training != "none", joined: " · ", text: "{name} **{bonus}**[ {text}]"}
    - text: "{@defences}[{?known(armour.text)} **{armour}.** {@armours_words}]"
    - {title: Traits, each: features, text: "{@trait}"}
    - when: spells
      text: "**Spells** {spells}.[{?known(spell_dc)} Save DC {spell_dc}.][{?known(spell_attack)} Attack {spell_attack}.][ {@slots}]"
    - {title: Actions, each: weapons, text: "{@weapon}[ ~{properties}~][ {ammo:circles}][ {uses:boxes}][{?known(text)} {@weapons_words}]"}
    - {title: "[{?not weapons}Actions]", each: actions, text: "{@action}"}
    - {title: Bonus actions, each: bonus_actions, text: "{@action}"}
    - {title: Reactions, each: reactions, text: "{@action}"}
    - *legendary
    - {each: legendary_actions, text: "{@action}"}
    - &lair {title: Lair actions, each: lair_actions, text: "{@action}"}
    - *spells_in_full

  stat_block:
    - text: >-
        AC **{ac}**[ ~{armour}~][{?shield} ~shield~][ ~{ac_note}~] · HP **{hp}** · speed **{speed}**
        ({squares}){@other_speeds}
    - *conditions
    - *edges
    - {by_stat: "", each: saves, where: no}
    - each: [saves, skills]
      where: >-
        bonus != stat or known(text) if name in ["STR", "DEX", "CON", "INT", "WIS", "CHA"] and known(stat)
        else listed or training != "none"
      joined: " · "
      text: '{name}[{?name in ["STR", "DEX", "CON", "INT", "WIS", "CHA"]} save] **{bonus}**[ {text}]'
    - runs_on: yes
      text: >-
        [**Vulnerable** {vulnerabilities}. ][**Resists** {resistances}. ]{@immune}~Passive Perception {passive_perception}[;
        {senses}].[ Languages: {languages}.]~[{?known(armour.text)} **{armour}.** {@armours_words}]
    - {each: weapons, text: "{@weapon}[ ~{properties}~][{?known(text)} {@weapons_words}]"}
    - {each: actions, text: "{@action}"}
    - {each: [bonus_actions, reactions], text: "{@action_and_its_kind}"}
    - {each: features, where: not is_one_short_sentence, text: "{@marked_trait}"}
    - {each: features, where: is_one_short_sentence, joined: "  ", text: "{@marked_trait}"}
    - list: gear
    - title: "Legendary actions ~{legendary_uses} a round[ ({lair_legendary_uses} in its lair)], each after another's turn~"
      each: legendary_actions
      text: "{@action}"
    - *lair
    - title: "Spells[{?known(spell_dc)} ~save DC {spell_dc}~][{?known(spell_attack)} ~attack {spell_attack}~][{?spells}  {@slots}]"
      each: spells
      where: not is_left_to_its_card
      text: "{@foes_spell}"
    - title: "[{?not any(not s.is_left_to_its_card for s in spells)}Spells[ ~save DC {spell_dc}~]  {@slots}]"
      each: spells
      where: is_left_to_its_card
      joined: " · "
      text: "**{name}**[{?slots} ~{@spell_tags}~]{@spell_uses}"
    - *spells_in_full

  in_brief:
    - *edges
    - {each: weapons, text: "{@weapon}.[{?known(text)} {@weapons_words}]"}
    - {each: actions, text: "{@action}"}
    - {each: [bonus_actions, reactions], text: "{@action_and_its_kind}"}
    - {each: legendary_actions, text: "~legendary~ {@action}"}
    # Its senses and how it breathes seldom decide a fight.
    - each: features
      where: not any(word in name for word in ["Keen", "Amphibious", "Hold Breath", "Illumination", "Mimicry"])
      text: "{@trait}"
    - {each: spells, text: "{@foes_spell}"}
    - text: "[**Vulnerable** {vulnerabilities}. ][**Resists** {resistances}. ]{@immune}"
    - text: >-
        ~Speed~ {squares}[, fly {in_squares(fly)}][, swim {in_squares(swim)}][, climb {in_squares(climb)}][,
        burrow {in_squares(burrow)}] · ~init~ {initiative} · ~saves~ {@saves}

  card:
    - boxes:
        - {label: AC, value: "{ac}"}
        - {label: Speed, value: "{squares}"}
    - {text: "{@other_speeds}"}
    - {each: conditions, joined: " · ", text: "**{name}[ {degree}]**"}
    - {each: weapons, text: "{@weapon}"}
    - {each: [actions, bonus_actions, reactions], where: foe or known(cr), text: "{@action}"}
    - when: not foe and not known(cr)
      text: >-
        [**Action** {join(join(a.name for a in actions), features_taking("action"))}. ][**Bonus** {join(join(a.name for a in bonus_actions),
        features_taking("bonus action"))}. ][**Reaction** {join(join(a.name for a in reactions), features_taking("reaction"))}.]
    - {when: spells, text: "[{?known(spell_dc)}**Spells** DC {spell_dc} ][{?known(spell_attack)}attack {spell_attack} ]{@slots}"}
    - {when: foe or known(cr), text: "[**Traits** {features}.]"}
    - {when: legendary_actions, text: "**Legendary** {legendary_uses:boxes} {legendary_actions}."}

  item_cards:
    features:
      - text: "[~{takes}~][ {uses:boxes}]"
      - text: "{@wording}"
      - text: "{full_text}"
    gear:
      - text: "~[{rarity} ][{item_type}][{?needs_attunement}, needs attunement]~[ {count:boxes}][ {uses:boxes}]"
      - text: "[{?not known(full_text) or text != first(brief, '')}{text}]"
      - text: "{full_text}"
    spells:
      - text: "~[{@spell_level}][ {school}][{?ritual}, ritual][ · {components}][{?written_for != edition} · {written_for} rules]~"
      - text: "[**{time}**][ · Range {range}][ · {duration}][{?concentration}, **concentration**]"
      - text: "{@casting}{@spell_uses}"
      # A player has the summary on their sheet.
      - text: "[{?foe or not known(text)}[{?levels_above == 0}{summary}][{?levels_above > 0}{sheet_summary}]]"
      - text: "{text}"
      - text: "[**Higher levels.** {higher_levels}]"

  deck:
    - list: spells
      when: foe
      # A spell that is only a name is all in the stat block.
      where: any(known(level), known(time), known(range), known(summary), known(text), known(damage), known(healing))

  roster:
    AC: "{ac:big}"
    Temp HP: "[{?temp_hp > 0}**{temp_hp}**]"
  each_round:
    - {label: ~legendary~, boxes: legendary_uses}
    - {label: ~reaction~, when: 'reactions or features_taking("reaction") or any(s.slot == "reaction" for s in spells)'}
    - {label: "~{name}~", each: features, where: 'known(regains) or ("at the start of" in text and "regains" in text)'}

  first_turn:
    - title: "~and the d20 that hits~"
      each: [weapons, actions, bonus_actions, spells]
      where: known(bonus_to_roll) and known(strikes_to) and not is_incapacitated
      range: strikes_to
      attack: "{name}"
      matchups: "[{?known(target.ac)}**{d20_to_hit(bonus_to_roll, target.ac):bare}+**]"
    - &shots
      each: [weapons, actions, bonus_actions, spells]
      where: known(bonus_to_roll) and (known(shoots_to) or not known(strikes_to)) and not is_incapacitated
      range: shoots_to
      sight: yes
      attack: "{name}"
      matchups: >-
        [{?known(target.ac)}**{d20_to_hit(bonus_to_roll,
        target.ac + (cover_on_a_map if sight == "cover" and first(approach, 1) == 0 else 0)):bare,unmarked}+**]
      title: '[{?mapped}~after any cover{assuming("", cover_on_a_map)}~]'
    - <<: *shots
      each: [weapons, actions, bonus_actions]
      where: known(bonus_to_roll) and known(shoots_at_most) and not is_incapacitated
      title: ""
      range: shoots_at_most
      attack: "{name} with disadvantage"
    - each: [actions, bonus_actions, spells]
      where: not known(bonus_to_roll) and known(saved_with) and known(dc_to_beat) and known(catches_to) and not is_incapacitated
      range: catches_to
      sight: yes
      attack: "{name} ~({saved_with} save)~"
      matchups: >-
        [{?target.fails_bodily_saves and saved_with in ["STR", "DEX"]}fails][{?not
        (target.fails_bodily_saves and saved_with in ["STR", "DEX"])}~saves~ **{d20_to_save(target.saves[saved_with].bonus
        + (cover_on_a_map if saved_with == "DEX" and sight == "cover" and first(approach, 1) == 0 else 0), dc_to_beat):bare,unmarked}+**]
  foes_page:
    - &inflicted
      title: Conditions in this fight
      glossary: conditions
      named_in: inflicts
      each: [features, weapons, actions, bonus_actions, reactions, legendary_actions, lair_actions]
      ignore_after: ["isn't knocked", "no longer", "instead of falling", "that is", "that has the", "that have the", "ending the", "carries is"]
      ignore_in: [if, unless, while, until, whenever, against, immune, immunity, resist, avoid, not, "isn't", "aren't", "doesn't", "can't be", "can't have"]
      inflicted_after: [be, is, also, then, instead, instantly, magically, become, becomes, becoming, knocked, knocks, knocks it, fall, falls, has the, have the, gains the]

  party:
    AC: "**{ac}**"
    Hit points: "**{hp}**[{?temp_hp > 0} ~+{temp_hp} temp~][ ~ready for level {new_level}~]"
    Initiative: "{initiative}[{?initiative_edge > 0} ~adv.~][{?initiative_edge < 0} ~disadv.~]"
    Speed: "{squares} ~{speed}~"
    Passive Perception: "**{passive_perception}**"
    Insight · Investigation: "{passive_insight} · {passive_investigation}"
    STR · DEX · CON saves: '{saves["STR"].bonus} {saves["DEX"].bonus} {saves["CON"].bonus}'
    INT · WIS · CHA saves: '{saves["INT"].bonus} {saves["WIS"].bonus} {saves["CHA"].bonus}'
    Spell save DC: "{spell_dc}"
    Senses: "~{senses}~"

  screen:
    The party's conditions:
      - {each: party, then: conditions, text: "**{owner.name}: {name}[ {degree}].**[ {text}]"}
    Conditions that these foes bring:
      - {<<: *inflicted, title: ""}
    Combat:
      - title: Initiative and the turn
        text: >-
          Everyone rolls **d20 + initiative** once, and the highest goes first; you settle ties. On a turn, move up
          to your speed and take one action, with one bonus action if something grants it. Each creature has one
          reaction between its turns. A square is **5 ft**.
      - title: Surprise
        text: >-
          [{?edition == 2014}Compare the Stealth checks of those who hide with each enemy's passive Perception. Whoever
          notices no threat cannot move or act on their first turn, or react until it ends.][{?edition == 2024}Whoever is caught
          unawares when the fight starts rolls initiative with disadvantage.]
      - title: Rolls
        text: >-
          An attack hits if it equals or beats the AC. A natural 20 always hits and rolls its damage dice twice; a
          natural 1 always misses. With advantage roll two d20s and keep the higher, and with disadvantage the lower.
      - each: n in [5, 8, 11, 14, 17, 20]
        across: yes
        table:
          Needs: "**{n}+**"
          Plain: "{chance(d20, n):percent}"
          Advantage: "{chance(2d20kh1, n):percent}"
          Disadvantage: "{chance(2d20kl1, n):percent}"
      - table: [Task, Easy, Medium, Hard, Very hard]
        rows: [[DC, "**10**", "**15**", "**20**", "**25**"]]
      - title: Cover and concentration
        text: >-
          Half cover adds **2** to AC and DEX saves, and three-quarters cover adds **5**. A hurt caster keeps
          concentrating on a CON save of DC 10, or half the damage if that is higher.
      - title: At 0 hit points
        text: >-
          Roll a d20 each turn: 10 or more is a success. Three successes stabilise, and three failures kill. A 20
          brings back 1 hit point, and a 1 counts as two failures. Any damage is a failure, and a critical hit two.
