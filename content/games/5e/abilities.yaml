# Traits and actions. Each is printed from its figures, unless its text gives them already, as an imported one does.
lists:
  actions: &ability
    open: yes
    personal: [uses, per, short_rest, lair_uses]
    fields: &figures
      form: {<<: &words {type: text, optional: yes}, help: "The forms that it is limited to, as in: wolf or hybrid form."}
      cost: {min: 1, optional: yes, help: How many legendary actions it takes.}
      recharge: {min: 2, max: 6, optional: yes, help: The least roll of a d6 that brings it back.}
      # An imported name has its recharge in it, and so its box already.
      uses: {min: 0, ticks: boxes, otherwise: 1 if recharges_unsaid else 0}
      per: {choices: [day, short rest, long rest], optional: yes, help: What its uses come back with.}
      short_rest: {min: 0, optional: yes, hidden: yes, help: How many of its uses a short rest gives back.}
      lair_uses: {min: 1, optional: yes}
      makes: &attacks {<<: *words, many: yes, help: "The attacks of a multiattack, as in [Bite, Claw, Claw]."}
      any_of: {<<: *attacks, help: "The attacks of a multiattack, in any mix."}
      times: {min: 1, max: 20, optional: yes, help: How many attacks of any_of it makes.}
      or_makes: {<<: *attacks, help: Another multiattack that it may make instead.}
      regains: {min: 1, optional: yes, help: Hit points regained as each of its turns starts.}
      attack: {optional: yes, signed: yes, aliases: [to_hit]}
      reach: &feet {type: distance, optional: yes}
      range: *feet
      long_range: *feet
      cone: *feet
      line: *feet
      width: *feet
      cube: *feet
      radius: {<<: *feet, help: Round a point within range.}
      within: {<<: *feet, help: Round the creature itself.}
      who: {<<: *words, help: "Who must save, if not everyone."}
      save: {choices: [STR, DEX, CON, INT, WIS, CHA], optional: yes}
      dc: {min: 1, optional: yes, label: DC}
      damage: &dice {type: dice, optional: yes}
      type: {<<: *words, aliases: [damage_type]}
      second_damage: {<<: *dice, aliases: [extra_damage]}
      second_type: {<<: *words, aliases: [extra_type]}
      versatile: *dice
      save_damage: {<<: *dice, help: What a failed save adds to a hit.}
      save_type: *words
      half: {type: flag, optional: yes, help: A save halves the damage.}
      on_fail: {type: prose, optional: yes, help: "What else a failed save brings, as in: poisoned for 1 minute."}
      inflicts: {<<: *words, many: yes, hidden: yes, help: The conditions that it can put on a target.}
      effect: {type: prose, optional: yes, help: Whatever the figures do not say.}
      brief: {type: template, hidden: yes, help: One line that may hold figures. It stands in for text.}
      text: {type: prose, optional: yes, otherwise: brief, aliases: [description, desc, notes]}
    values: &worked_out
      <<: &for_the_line
        recharges_unsaid: {formula: known(recharge) and not "recharge" in name, hidden: yes}
        has_an_area: {formula: "known(first(cone, line, cube, radius, within))", hidden: yes}
        does_harm: {formula: "known(first(damage, type, second_damage, second_type))", hidden: yes}
        hurts_on_a_failure: {formula: "known(first(save_damage, save_type)) or (does_harm and not known(attack))", hidden: yes}
        attack_in_text: {formula: 'number_in_text(text, "# to hit", "Attack Roll: #", "Attack: #")', hidden: yes}
        is_all_in_its_text:
          formula: >-
            known(text) and not known(first(who, on_fail, effect, regains))
            and (known(attack_in_text) or known(number_in_text(text, "DC #")) or ("Multiattack" in name and "attack" in text))
          hidden: yes
        has_a_place: {formula: has_an_area or (known(range) and not known(attack)), hidden: yes}
      # A text is what prints, so it comes first.
      bonus_to_roll: {formula: "first(attack_in_text, attack)", signed: yes, hidden: yes}
      reach_in_text: {formula: 'first(number_in_text(text, "reach # ft", "reach # feet"), reach)', hidden: yes}
      shoots_to: {formula: 'first(number_in_text(text, "range #/", "range # f", "ranged #/"), range, none)', hidden: yes}
      shoots_at_most: {formula: 'first(number_in_text(text, "/# f"), long_range, none)', hidden: yes}
      strikes_to: {formula: "first(reach_in_text, none if known(shoots_to) else 5)", hidden: yes}
      dc_to_beat: {formula: 'first(number_in_text(text, "DC #"), dc)', hidden: yes}
      saved_with:
        formula: >-
          save if known(save) or not known(dc_to_beat)
          else "STR" if number_in_text(text, "DC # STR", "Strength Saving Throw: DC #") == dc_to_beat
          else "DEX" if number_in_text(text, "DC # DEX", "Dexterity Saving Throw: DC #") == dc_to_beat
          else "CON" if number_in_text(text, "DC # CON", "Constitution Saving Throw: DC #") == dc_to_beat
          else "INT" if number_in_text(text, "DC # INT", "Intelligence Saving Throw: DC #") == dc_to_beat
          else "WIS" if number_in_text(text, "DC # WIS", "Wisdom Saving Throw: DC #") == dc_to_beat
          else "CHA" if number_in_text(text, "DC # CHA", "Charisma Saving Throw: DC #") == dc_to_beat
          else none
        hidden: yes
      # What needs a grapple or the like says so under who, or has no "each" in its text.
      catches_to:
        formula: >-
          first(range + radius, cone, line, cube, within, none if known(who) else range,
          number_in_text(text, "#-foot cone", "#-foot line", "#-foot-long", "#-foot emanation", "within # f") if "each " in first(text, "") else none)
        hidden: yes
      takes: {formula: '"action"', hidden: yes}
    warnings:
      - when: known(save) != known(dc)
        say: needs both a save and a dc; add the other
      - when: known(attack) and known(attack_in_text) and attack != attack_in_text
        say: has one bonus under attack and another in its text, which is used; make them the same
      - when: known(any_of) and not known(times)
        say: 'needs a number of attacks; add times: 2, or however many it makes'
      - when: name == "Multiattack" and any(not any(n == a.name for a in actions) for n in union(makes, any_of, or_makes))
        say: names an attack that is not among the actions; correct it
  bonus_actions: {<<: *ability, values: {<<: *worked_out, takes: {formula: '"bonus action"', hidden: yes}}}
  reactions: {<<: *ability, values: {<<: *worked_out, takes: {formula: '"reaction"', hidden: yes}}}
  legendary_actions: {<<: *ability, values: {<<: *worked_out, takes: {formula: '"legendary action"', hidden: yes}}}
  lair_actions: *ability
  features:
    personal: [uses, per, lair_uses]
    fields: *figures
    values:
      <<: *for_the_line
      is_one_short_sentence: {formula: "known(text) and gist_of(text, 100) == text", hidden: yes}
      bonus_to_roll: {formula: attack, signed: yes, hidden: yes}

values:
  mean: {takes: [roll], formula: "at_least(floor(average(roll)), 0)", hidden: yes}
  in_squares: {takes: [feet], formula: floor(feet / square), unit: sq, hidden: yes}

layout:
  phrases:
    limits: >-
      [ ~({form})~][ ~costs {cost}~][{?recharges_unsaid} ~(recharge {recharge}[{?recharge < 6}–6])~][{?not recharges_unsaid}
      {uses:boxes}][{?uses > 0} ~a {per}[, {lair_uses} in its lair]~]
    routine: >-
      [{?known(first(makes, any_of, or_makes))} [{?name != "Multiattack"}Attacks with ][{tally(makes)}][{?known(makes)
      and known(any_of)} and ][{?known(any_of)}[{?times == 1}one][{?times > 1}any {times}] of {any_of}][, or {tally(or_makes)}].]
    harm: >-
      [**{mean(damage)}**[{?dice_count(damage) > 0} ({damage})]][ {type}][ + **{mean(second_damage)}**[{?dice_count(second_damage) > 0}
      ({second_damage})]][ {second_type}]
    far: >-
      [{?known(long_range)}{range:bare}/{long_range} ({in_squares(range):bare}/{in_squares(long_range)})][{?not
      known(long_range)}{range} ({in_squares(range)})]
    # A reach of 5 feet goes without saying.
    strike: >-
      [{?known(attack)} **{bonus_to_roll}** to hit[{?reach != 5}, reach {reach} ({in_squares(reach)})][{?known(range)}[{?reach == 5}, melee][{?known(reach)}
      or][{?not known(reach)},] {@far}][{?does_harm}, {@harm}][, or **{mean(versatile)}** ({versatile}) two-handed].]
    area: >-
      [{cone} ({in_squares(cone)}) cone][{line} ({in_squares(line)}) line[, {width} ({in_squares(width)}) wide]][{cube}
      ({in_squares(cube)}) cube][{radius} ({in_squares(radius)}) radius][all within {within} ({in_squares(within)})]
    targets: >-
      [{?has_a_place or known(who)} {@area}[{?not known(attack) and known(range)}[{?has_an_area}, ]range {@far}][{?known(who)}[{?has_a_place},
      ]{who}]:]
    failure: >-
      [{?not known(attack)}{@harm}][[{?does_harm and not known(attack)} + ]**{mean(save_damage)}** ({save_damage})][ {save_type}][[{?hurts_on_a_failure}
      and ]{on_fail}]
    outcome: >-
      [{?known(first(save, on_fail)) or hurts_on_a_failure} [**{save} {dc}**[{?hurts_on_a_failure or known(on_fail)} or ]]{@failure}[{?half};
      half[{?known(on_fail)} damage] on a save].]
    figures: "[ Regains **{regains}** HP as its turn starts.]{@routine}{@strike}{@targets}{@outcome}[ {effect}]"
    wording: "[{?not is_all_in_its_text}{@figures}][ {text}]"
    ability: "**{name}**{@limits}{@wording}"
    # An attack's own text gives its usual bonus.
    now: "[{?d20_penalty > 0 and known(attack_in_text)} **Now {bonus_to_roll} to hit.**]"
    action: "{@ability}{@now}"
    action_and_its_kind: "**{name}** ~{takes}~{@limits}{@wording}{@now}"
    rule_of_a_trait: "{@limits}{@wording}[{?not known(first(text, effect))} {full_text}]"
    trait: '**{name}**[{?takes != "action"} ~{takes}~]{@rule_of_a_trait}'
    # A stat block has no headings to tell it from an action.
    marked_trait: '**{name}** ~{first(takes, "trait")}~{@rule_of_a_trait}'
