# For the forecast. docs/games/5e.md says what it counts.
combat:
  out_at: hp
  taken: damage if damage >= hp else damage - first(temp_hp, 0)
  can_rise: not (foe or known(cr))
  regains: 0 if "Seared" in states else regained_each_turn
  # A spell of level 1 or more takes the turn's one slot, and an attack with a weapon allows a follow_up.
  turn: {action: 1, bonus: 1, move: 1, slot: 1, surge: 1, follow_up: 0}
  between_turns: {legendary: 1}
  moves:
    - {distance: &speed "first(max(best_speed, swim), unknown)", costs: {move: 1}}
    - {distance: *speed, costs: {action: 1}}
  states:
    Incapacitated: {loses_turn: yes, starts: is_incapacitated}
    Paralyzed: {loses_turn: yes}
    Petrified: {loses_turn: yes}
    Stunned: {loses_turn: yes}
    Unconscious: {loses_turn: yes, ends_when_hurt: yes}
    Raging:
    Seared:

  # Each attack gives its own figures, and then those that all attack rolls, or all saves, work out from them.
  attacks:
    - &blow
      each: weapons
      where: kind == "melee" and known(hit) and known(attack)
      range: reach
      costs:
        action: 0 if off_hand else 1 if "loading" in properties else 1 / attacks_per_action
        bonus: 1 if off_hand else 0
        follow_up: 1 if off_hand else 0
      gives: {follow_up: 0 if off_hand else 1}
      spends: uses
      figures:
        - is_shot: no
          is_far: no
          roll: >-
            two_handed_hit if known(two_handed_hit) and not shield and not any(w.off_hand for w in weapons)
            and average(two_handed_hit) > average(hit) else hit
        - &weapon
          to_hit: attack
          harm: type
          more: first(second_hit, radiance)
          more_harm: second_type if known(second_hit) else "radiant"
          made_of: join("magic" if magic_in_use > 0 or known(rarity) or features["Magic Weapons"] else none, name)
          critical_on: 18 if features["Superior Critical"] else 19 if features["Improved Critical"] else 20
          in_a_rage: >-
            barbarian_rage_damage(at_least(level_in("Barbarian"), 1))
            if kind == "melee" and ability == STR_mod and (edition == 2024 or not is_shot) else 0
          is_sly: kind == "ranged" or "finesse" in properties
        - &attack_roll
          doubled: roll + roll - dice_bonus(roll)
          more_doubled: more + more - dice_bonus(more)
          is_helped: '"attacks" in advantage_on'
          hunts_in_a_pack: features["Pack Tactics"]
          is_hindered: is_far or "attacks" in disadvantage_on
          is_helpless: target.is_helpless_in(target_states)
          hindered: is_hindered or target.conditions["Invisible"]
          edge: >-
            (1 if is_helped or is_helpless or (hunts_in_a_pack and not alone) or target.conditions["Restrained"]
            or target.conditions["Blinded"] else 0) - (1 if hindered else 0)
          needed: d20_to_hit(to_hit, target.ac + (cover_on_a_map if is_shot and sight == "cover" else 0))
          lands: on_a_d20(at_most(needed, critical_on), edge)
          crits: >-
            lands if is_helpless and not is_shot and ("Paralyzed" in target_states or "Unconscious" in target_states
            or target.is_unconscious or target.conditions["Paralyzed"]) else on_a_d20(critical_on, edge)
          share: target.share_taken(harm, made_of, target_states)
          more_share: target.share_taken(more_harm, made_of, target_states) if known(more) else 0
          rage: in_a_rage if "Raging" in states else 0
          usual: dice_scaled(roll + rage, share) + first(dice_scaled(more, more_share), 0)
          critical: dice_scaled(doubled + rage, share) + first(dice_scaled(more_doubled, more_share), 0)
          sears: &sears >-
            "Seared" if target.regained_each_turn > 0 and (target.stops_regeneration(harm)
            or (known(more) and target.stops_regeneration(more_harm))) else none
      counts_as: &words >-
        ["weapon", none if is_shot else "melee", "resisted" if share < 1 else none,
        "sly" if is_sly and share > 0 and edge >= 0 and (edge > 0 or not alone) else none]
      outcomes: &hit_or_critical
        hit: {chance: lands - crits, damage: usual, inflicts: sears, ends: 1}
        critical: {chance: crits, damage: critical, inflicts: sears, ends: 1}
    - &shot
      <<: *blow
      where: known(range) and known(hit) and known(attack)
      range: range
      spends: [uses, ammo, {boxes: count, size: "at_least(count, 1)", when: kind == "melee" or count > 0}]
      figures: [{is_shot: yes, is_far: no, roll: hit}, *weapon, *attack_roll]
    - <<: *shot
      where: known(long_range) and known(hit) and known(attack)
      range: long_range
      figures: [{is_shot: yes, is_far: yes, roll: hit}, *weapon, *attack_roll]
    - &fist
      <<: *blow
      when: features["Martial Arts"]
      where: '"Unarmed" in name and known(hit) and known(attack)'
      costs: {bonus: 1, follow_up: 1}
      gives:
    - <<: *fist
      when: features["Flurry of Blows"]
      times: 3 if edition == 2024 and level_in("Monk") >= 10 else 2
      spends: [{of: 'features["Ki"]', boxes: uses}, {of: 'features["Monk''s Focus"]', boxes: uses}]

    # A stat block's action may be figures, or only text. One that needs a grapple or the like is left out.
    - &action
      each: [actions, bonus_actions, legendary_actions]
      where: known(bonus_to_roll) and known(strikes_to) and not known(saved_with) and is_played(no)
      range: strikes_to
      times: first(none if known(any_of) else times, times_read(name, first(text, "")))
      costs: &of_an_action
        action: 1 if takes == "action" else 0
        bonus: 1 if takes == "bonus action" else 0
        legendary: 1 if takes == "legendary action" else 0
      spends: &by_an_action
        - {boxes: uses, comes_back: &recharges "(7 - first(recharge, number_in_text(join(name, text), 'Recharge #'), 7)) / 6"}
        - {boxes: name, comes_back: *recharges}
        - {boxes: text, comes_back: *recharges}
        - {boxes: daily, size: 1, when: 'any(words in first(text, "") for words in ["once per day", "once a day", "once per fight"])'}
        - {boxes: once, size: 1, comes_back: 1, when: '"once a round" in join(text, effect, "?")'}
        - of: owner
          boxes: legendary_uses
          size: legendary_uses
          amount: 'first(cost, number_in_text(name, "Costs #"), 1)'
          comes_back: 1
          when: takes == "legendary action"
      figures:
        - {is_shot: no, is_far: no}
        - &stat_block
          to_hit: bonus_to_roll
          roll: first(damage_read(1), 0)
          harm: first(type, word_after_dice(text, 1))
          more: damage_read(2)
          more_harm: first(second_type, word_after_dice(text, 2))
          made_of: join("magic" if features["Magic Weapons"] or features["Angelic Weapons"] else none, name)
          critical_on: 20
          in_a_rage: 0
          is_sly: yes
          is_magic: no
          ability: saved_with
          to_beat: dc_to_beat
          halves: half or "half" in first(text, "")
          state: state_read(join(on_fail, text, "?"))
          limits: join(who, text, "?")
          saves_again: any(words in join(on_fail, text, "?") for words in ["again", "repeat"])
          lasts_a_turn: any(words in join(on_fail, text, "?") for words in ["next turn", "a round", "1 round"])
        - *attack_roll
      counts_as: *words
      outcomes: *hit_or_critical
    - <<: *action
      where: known(bonus_to_roll) and known(shoots_to) and not known(saved_with) and is_played(no)
      range: shoots_to
      figures: [{is_shot: yes, is_far: no}, *stat_block, *attack_roll]
    - <<: *action
      where: known(bonus_to_roll) and known(shoots_at_most) and not known(saved_with) and is_played(no)
      range: shoots_at_most
      figures: [{is_shot: yes, is_far: yes}, *stat_block, *attack_roll]
    - <<: *action
      where: known(bonus_to_roll) and known(saved_with) and is_played(yes)
      range: first(strikes_to, shoots_to)
      figures:
        - {is_shot: not known(strikes_to), is_far: no}
        - *stat_block
        - *attack_roll
        - &save
          fails: >-
            target.fails_a_save(ability, to_beat, cover_on_a_map if sight == "cover" else 0, target_states, is_magic)
          held: state if known(state) and target.can_be_made(state, limits) else none
          # It takes a second failure to turn to stone.
          takes_hold: fails if state == "Petrified" else 1
          wears_off: 0 if state == "Petrified" else 1 if lasts_a_turn else 1 - fails if saves_again else 0
        - venom: dice_scaled(first(save_damage, 0), target.share_taken(save_type, made_of, target_states))
          less_venom: dice_scaled(venom, 1/2) if half else 0
      outcomes:
        hit: {chance: (lands - crits) * fails, damage: usual + venom, inflicts: held, sticks: takes_hold, ends: wears_off}
        critical: {chance: crits * fails, damage: critical + venom, inflicts: held, sticks: takes_hold, ends: wears_off}
        hit and saved: {chance: (lands - crits) * (1 - fails), damage: usual + less_venom}
        critical and saved: {chance: crits * (1 - fails), damage: critical + less_venom}
    - <<: *action
      where: not known(bonus_to_roll) and known(saved_with) and known(dc_to_beat) and is_played(yes)
      range: 'first(catches_to, range, reach, number_in_text(text, "within # f"), none)'
      targets: >-
        first(caught_by(cone, line, first(cube, radius, within), text),
        ceil(number_in_text(text, "within # f") / 5) if "each " in first(text, "") else none, 1)
      counts_as:
      figures:
        - *stat_block
        - *save
        - &blast
          whole: >-
            dice_scaled(roll, target.share_taken(harm, made_of, target_states))
            + first(dice_scaled(more, target.share_taken(more_harm, made_of, target_states)), 0)
          evades: halves and ability == "DEX" and target.features["Evasion"]
          sears: *sears
      outcomes: &failed_or_saved
        failed:
          chance: fails
          damage: dice_scaled(whole, 1/2) if evades else whole
          inflicts: first(held, sears)
          sticks: takes_hold
          ends: wears_off if known(held) else 1
        saved: {chance: 1 - fails if halves and not evades else 0, damage: "dice_scaled(whole, 1/2)", inflicts: sears, ends: 1}

    # n is the level of the slot: 0 for none, and 10 for a pact slot that is kept apart.
    - &spell
      each: spells
      then: &slots n in slots_for(first(cast_level, 0))
      where: attack and known(hit) and known(bonus_to_roll) and is_over_at_once(no)
      range: first(catches_to, none)
      times: first(hit_count, 1) + above * first(times_per_level, 0)
      costs: &of_a_spell
        action: 0 if slot == "bonus" else 1
        bonus: 1 if slot == "bonus" else 0
        slot: 1 if n > 0 else 0
      spends: &by_a_spell
        - uses
        - &slot {of: owner, boxes: "slots_{n}", size: "pick(slots, n)"}
        - &pact_slot {of: owner, boxes: pact_boxes, when: n == 10}
        # One at a time, and a hold is taken to last about three turns.
        - {of: owner, boxes: concentration, size: 1, comes_back: 1/3, when: concentration and n > 0 and not known(healing)}
      figures:
        - &upcast
          above: at_least((pact_slot_level if n == 10 else n) - first(cast_level, 0), 0)
          grows_by: sum(per_level for step in steps(1, floor(above / levels_per_step)))
        - &magic
          is_shot: not known(strikes_to)
          is_far: no
          to_hit: bonus_to_roll
          roll: dice_gathered(first(hit, 0) + grows_by)
          harm: type
          more: second_damage
          more_harm: second_type
          made_of: '"magic"'
          critical_on: 20
          in_a_rage: 0
          is_magic: yes
          ability: pick((s.name for s in saves if s.name in first(save, "")), 1)
          to_beat: dc_to_beat
          halves: half or any(words in join(summary, text, "?") for words in ["half on a save", "half as much", "half the damage"])
          state: holds_as(inflicts)
          limits: first(summary, "")
          saves_again: yes
          lasts_a_turn: no
        - *attack_roll
      outcomes: *hit_or_critical
    - <<: *spell
      where: not attack and known(dc_to_beat) and (known(hit) and is_over_at_once(no) or known(holds_as(inflicts)))
      targets: first(caught_by(cone, line, first(cube, radius, within), join(summary, text)), 1)
      figures: [*upcast, *magic, *save, *blast]
      outcomes: *failed_or_saved
    - <<: *spell
      where: not attack and not known(save) and known(hit) and known(times) and is_over_at_once(no)
      figures: [*upcast, *magic]
      outcomes:
        hit: dice_scaled(roll, target.share_taken(harm, made_of, target_states))

  routines:
    - &routine
      each: [actions, bonus_actions, legendary_actions]
      where: known(first(makes, any_of))
      costs: *of_an_action
      spends: *by_an_action
      makes: makes
      any_of: any_of
      times: times
    - {<<: *routine, where: known(or_makes), makes: or_makes, any_of: , times: }
    # Text is read as far as any "or", for how many of each attack it makes, or else how many of any.
    - <<: *routine
      where: not known(first(makes, any_of, or_makes, bonus_to_roll, dc_to_beat)) and "attack" in first(text, "")
      figures:
        every: union((a.name for a in actions if known(a.bonus_to_roll) and a.uses == 0 and not "(" in a.name), (w.name for w in weapons))
        numbers: '["one", "two", "three", "four", "five", "six", "seven", "eight"]'
        itemised: '[] if "combination" in text else counted_in_text(text_before(text, " or "), every, numbers)'
        named: (one for one in every if one in text)
        in_all: 1 if "makes a " in text else count(counted_in_text(text, ["attacks"], numbers))
      makes: itemised
      any_of: '[] if count(itemised) > 0 or in_all == 0 or "as many" in text else named if count(named) > 0 else every'
      times: in_all

  boosts:
    - each: &features [features, actions, bonus_actions]
      where: is_called(name, "Rage") and not armour.is_heavy
      costs: {bonus: 1}
      spends: [uses, name]
      becomes: Raging
    - each: *features
      where: is_called(name, "Action Surge")
      costs: {surge: 1}
      gives: {action: 1}
      spends: &at_least_once [{boxes: uses, size: "at_least(uses, 1)"}, name]

  extras:
    - each: features
      where: '"Sneak Attack" in name'
      adds_to: sly
      spends: &once {boxes: this_turn, size: 1, comes_back: 1}
      figures:
        roll: dice(ceil(level_in("Rogue") / 2), 6) if level_in("Rogue") > 0 else first(dice_in_text(text, 1), unknown)
      damage: dice_scaled(roll + roll if "critical" in outcome else roll, 1/2 if "resisted" in counts_as else 1)
    - &smite
      each: features
      then: n in [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
      where: name == "Divine Smite" and (known(pact_boxes) if n == 10 else first(pick(slots, n), 0) > 0)
      adds_to: melee
      spends: [*slot, *pact_slot]
      figures:
        - count: at_most(1 + (pact_slot_level if n == 10 else n), 5)
        - &radiance
          roll: dice(count + (1 if any(kin in first(target.type, "") for kin in ["undead", "fiend"]) else 0), 8)
      damage: dice_scaled(roll + roll if "critical" in outcome else roll, target.share_taken("radiant", "magic", target_states))
    # By the 2024 rules it is a spell, and takes the turn's bonus action.
    - <<: *smite
      then: n in [0]
      where: name == "Paladin's Smite"
      spends: [uses, &one_smite {<<: *once, of: owner}]
      figures: [count: 2, *radiance]
    - <<: *smite
      each: spells
      when: not features["Divine Smite"]
      spends: [*slot, *pact_slot, *one_smite]
      figures: [count: 1 + (pact_slot_level if n == 10 else n), *radiance]

  healing:
    - each: *features
      where: is_called(name, "Second Wind")
      costs: {bonus: 1}
      spends: *at_least_once
      amount: 1d10 + (level_in("Fighter") if level_in("Fighter") > 0 else level)
      only_itself: yes
    - &healing_word
      each: spells
      then: *slots
      where: known(heals) and slot == "bonus" and is_over_at_once(yes)
      costs: *of_a_spell
      spends: *by_a_spell
      figures: *upcast
      amount: heals + grows_by
      targets: 6 if " six " in first(summary, "") else 5 if " five " in first(summary, "") else 1
    - each: *features
      then: n in [20, 10, 5]
      where: is_called(name, "Lay on Hands") and uses >= n
      costs: {action: 0 if takes == "bonus action" else 1, bonus: 1 if takes == "bonus action" else 0}
      spends: {boxes: uses, amount: n}
      amount: n
    - {<<: *healing_word, where: known(heals) and slot != "bonus" and is_over_at_once(yes)}
    - each: gear
      where: '"Potion" in name and "Healing" in name'
      costs: {action: 1 if edition == 2014 else 0, bonus: 0 if edition == 2014 else 1}
      spends: {boxes: count, size: "at_least(count, 1)"}
      amount: dice_in_text(text, 1)

  left_out:
    - {each: weapons, weight: 1}
    - each: [actions, bonus_actions, legendary_actions, lair_actions]
      where: not name in ["Detect", "Move", "Change Shape", "Shape-Shift", "Illusory Appearance"] and not (name == "Spellcasting" and spells)
      weight: >-
        3 if "Multiattack" in name else 1 if known(damage_read(1))
        else 2/5 if known(first(dc_to_beat, bonus_to_roll)) or takes == "action" else 0
    - each: spells
      where: >-
        (slot != "other" or not known(time)) and not ritual and preparation != "no" and (concentration or slot != "action" or name == "Mage Armor"
        or known(first(damage, healing, save, inflicts)))
      weight: >-
        1 if not known(first(level, text, summary)) else 1/2 if known(damage) else 1/5 if known(first(save, inflicts)) else 0
    - each: [actions, bonus_actions, legendary_actions]
      where: >-
        is_played(yes) and known(first(bonus_to_roll, saved_with)) and (known(effect)
        or (not known(damage) and known(dice_in_text(text, 3 if known(damage_read(2)) else 2)))
        or (known(first(on_fail, dc_to_beat if known(bonus_to_roll) and not known(save_damage) else none))
        and not known(state_read(join(on_fail, text, "?")))))
      say: "the effect of {name}"
      weight: >-
        1/2 if not known(damage) and known(dice_in_text(text, 3 if known(damage_read(2)) else 2))
        else 1/5 if any(word in join(effect, on_fail, text, "?") for word in [" die", "maximum", "swallow", "stone"]) else 0
    - each: reactions
    - each: features
      where: >-
        (known(takes) or foe or known(cr) or (listed and not known(brief))
        or name in ["Lucky", "Luck", "Relentless Endurance", "Relentless Rage", "Danger Sense", "Indomitable", "Weapon Mastery",
        "Metamagic", "Brutal Critical", "Survivor"])
        and not (known(regains) or is_counted_in(name) or is_for_outside_a_fight(name))
      weight: 1/4 if known(first(damage, dc)) else 0
    - each: gear
      where: >-
        attuned and (known(rarity) and not "counted in" in first(text, "")
        or any(word in name for word in ["heal", "potion", "wand ", "scroll"]))
    - {each: weapons, where: known(text) and not "counted in" in text, say: "the effect of {name}"}
    - {each: subclass_options, where: not known(class)}
    - each: conditions
      where: >-
        not name in ["Blinded", "Deafened", "Exhaustion", "Grappled", "Incapacitated", "Invisible", "Paralyzed", "Petrified",
        "Poisoned", "Prone", "Restrained", "Stunned", "Unconscious"]
    - {each: features, where: '"Regeneration" in name and "dies only" in join(effect, text, "?")', say: "{owner.name} rising again", weight: 1/4}
