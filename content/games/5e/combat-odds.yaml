# The values that combat.yaml needs: the odds of attacks and saves, and what is read from a text.
values:
  on_a_d20: {takes: [least, edge], formula: "chance(d20 if edge == 0 else 2d20kh1 if edge > 0 else 2d20kl1, least)", hidden: yes}
  is_helpless_in:
    takes: [now]
    formula: fails_bodily_saves or (now and any(state in now for state in ["Paralyzed", "Stunned", "Unconscious", "Petrified"]))
    hidden: yes
  save_edge:
    takes: [ability, now, is_magic]
    formula: >-
      (1 if (is_magic and features["Magic Resistance"]) or (ability == "STR" and "Raging" in now) or has_an_edge(advantage_on, ability) else 0)
      - (1 if has_an_edge(disadvantage_on, ability) else 0)
    hidden: yes
  has_an_edge:
    takes: [rolls, ability]
    formula: known(rolls) and any(roll == "saves" or (ability in roll and "saves" in roll) for roll in rolls)
    hidden: yes
  fails_a_save:
    takes: [ability, dc, cover, now, is_magic]
    formula: >-
      1 if ability in ["STR", "DEX"] and is_helpless_in(now)
      else 1 - on_a_d20(d20_to_save(saves[ability].bonus + (cover if ability == "DEX" else 0), dc), save_edge(ability, now, is_magic))
    hidden: yes
  # `weapon` is words for what deals it, such as "magic, Silvered dagger".
  is_named_in:
    takes: [words, harm, weapon]
    formula: >-
      known(words) and (harm in words or harm in ["bludgeoning", "piercing", "slashing"] and means_any_weapon(words))
      and not (harm in ["bludgeoning", "piercing", "slashing"] and (
      " by " in words or "from the weapon" in words or ("magic" in weapon and ("nonmagical" in words or "non-magical" in words))
      or any(metal in weapon and metal in words for metal in ["silver", "adamantine"])))
    hidden: yes
  means_any_weapon:
    takes: [words]
    formula: >-
      any(sign in words for sign in ["nonmagical", "non-magical", "B/P/S", "physical", "weapons"])
      and not any(harm in words for harm in ["bludgeoning", "piercing", "slashing"])
    hidden: yes
  share_taken:
    takes: [harm, weapon, now]
    formula: >-
      1 if not (known(harm) and (now or known(first(immunities, resistances, vulnerabilities))))
      else 0 if is_named_in(immunities, harm, weapon)
      else (2 if is_named_in(vulnerabilities, harm, weapon) else 1) * (1/2 if is_named_in(resistances, harm, weapon)
      or "all damage" in first(resistances, "") or "Petrified" in now
      or ("Raging" in now and harm in ["bludgeoning", "piercing", "slashing"]) else 1)
    hidden: yes
  # `limits` is what an attack says of whom it works on. Legendary Resistance is kept for this.
  can_be_made:
    takes: [state, limits]
    formula: >-
      not (state in first(condition_immunities, "") or any("Legendary Resistance" in f.name for f in features)
      or ("humanoid" in limits and not "humanoid" in first(type, "humanoid"))
      or any(kin in limits and kin in join(type, species, "?") for kin in ["undead", "construct"])
      or (" elf" in limits and "elf" in first(species, "")))
    hidden: yes
  regained_each_turn:
    formula: >-
      sum(first(f.regains, number_in_text(f.text, "regains # hit", "regains # HP"), none) for f in features
      if known(f.regains) or "Regeneration" in f.name)
    hidden: yes
  stops_regeneration:
    takes: [harm]
    formula: known(harm) and any("Regeneration" in f.name and harm in join(f.effect, f.text, "?") for f in features)
    hidden: yes
  # The usual figures for play with no map. `words` may give an area that has no figures.
  caught_by:
    takes: [cone, line, across, words]
    formula: >-
      ceil(first(cone / 10, line / 30, across / 5, number_in_text(words, "#-foot cone") / 10, number_in_text(words, "#-foot line") / 30,
      number_in_text(words, "#-foot radius", "#-foot-radius", "#-foot cube", "#-foot emanation") / 5))
    hidden: yes
  times_read:
    takes: [title, words]
    formula: >-
      2 if any(sign in title for sign in ["x2", "×2", "2x", "2 x"]) or any(said in words for said in ["Twice:", "attacks twice", "Two attacks"])
      else 3 if any(sign in title for sign in ["x3", "×3", "3x", "3 x"]) or any(said in words for said in ["Three times:", "Three attacks"])
      else 4 if any(sign in title for sign in ["x4", "×4", "4x", "4 x"]) or any(said in words for said in ["Four times:", "Four attacks"])
      else 1
    hidden: yes
  # With or without brackets after it, as in Rage (3/Long Rest). The comma that join adds marks where a name starts.
  is_called:
    takes: [whole, wanted]
    formula: whole == wanted or (" (" in whole and join("start", wanted) in join("start", whole))
    hidden: yes
  is_counted_in:
    takes: [feature]
    formula: >-
      any(counted in feature for counted in ["Extra Attack", "Improved Critical", "Superior Critical", "Martial Arts",
      "Flurry of Blows", "Monk's Focus", "Two-Weapon Fighting", "Improved Divine Smite", "Radiant Strikes", "Pack Tactics",
      "Magic Resistance", "Magic Weapons", "Angelic Weapons", "Regeneration", "Legendary Resistance", "Evasion", "Spellcasting",
      "Brute", "Dueling", "Archery", "Defense", "Agonizing Blast", "Pact Magic"]) or feature == "Ki"
    hidden: yes
  is_for_outside_a_fight:
    takes: [feature]
    formula: >-
      any(word in feature for word in ["Keen ", "Amphibious", "Breathing", "Hold Breath", "Climb", "Walk", "Sense", "Sight",
      "Camouflage", "False Appearance", "Telepath", "Echolocation", "Illumination", "Siege", "Leap", "Restoration", "Rejuvenation",
      "Mimicry", "Amorphous", "Sure-Footed", "Tunneler", "Earth Glide", "Inscrutable", "Awareness", "Immutable", "Fey Ancestry",
      "Speak with", "Beast of Burden", "Stonecunning", "Fast Hands"]) and feature != "Danger Sense"
    hidden: yes

lists:
  actions: &stat_block
    values:
      # The first, or the second. Text is read only where there are no figures, and its second dice only where nothing makes them doubtful.
      damage_read:
        takes: [part]
        formula: >-
          (damage if part == 1 else second_damage) if known(damage) or not known(text)
          else (dice_in_text(text, 2) if not any(sign in text for sign in [" or ", " if ", " turn", "instead"])
          and not (known(dc_to_beat) and known(bonus_to_roll)) else none) if part == 2
          else number_in_text(text, "Hit: #") if known(number_in_text(text, "Hit: #")) and not known(number_in_text(text, "Hit: # ("))
          else dice_in_text(text, 1) if known(bonus_to_roll) or "damage" in text or word_after_dice(text, 1) in [
          "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic", "radiant",
          "slashing", "thunder"] else none
        hidden: yes
      state_read:
        takes: [words]
        formula: >-
          none if not known(saved_with) or any(sign in words for sign in ["0 hit points", "0 HP", "possess", "song"])
          else "Petrified" if "restrained" in words and ("petrified" in words or "petrified" in inflicts)
          else none if "by 5 or more" in words
          else "Paralyzed" if "paralyzed" in words or "paralysed" in words else "Stunned" if "stunned" in words
          else "Unconscious" if "unconscious" in words
          else "Incapacitated" if "incapacitated" in first(on_fail, "") or "be incapacitated" in words else none
        hidden: yes
      is_played:
        takes: [with_a_save]
        formula: >-
          (known(first(damage_read(1), save_damage)) or (with_a_save and known(state_read(join(on_fail, text, "?")))))
          and not any(needs in join(who, name) for needs in ["grappl", "prone", "charmed", "frightened", "restrained", "willing",
          "its space", " HP", "Swallow", "Engulf"])
          and not any(needs in first(text, "") for needs in ["creature grappled", "that is grappled", "it is grappling", "one prone"])
        hidden: yes
  bonus_actions: *stat_block
  legendary_actions: *stat_block
  lair_actions: *stat_block
  spells:
    values:
      slots_for:
        takes: [least]
        formula: >-
          [] if preparation == "no" and level != 0 else [0] if level == 0 or at_will or uses > 0 else [] if not known(level) else
          union((n for n in steps(least, 9) if first(pick(slots, n), 0) > 0), [10] if known(pact_boxes) and pact_slot_level >= least else [])
        hidden: yes
      # What lasts, such as a wall of fire, depends on where everyone goes.
      is_over_at_once:
        takes: [is_healing]
        formula: >-
          (slot in ["action", "bonus"] or not known(time)) and not "Smite" in name and not "after " in first(time, "")
          and ((level == 0 and not is_healing) or first(duration, "Instantaneous") in ["Instantaneous", "Instant", "1 round"])
        hidden: yes
      holds_as:
        takes: [conditions]
        formula: >-
          none if known(damage) or not "again" in first(summary, "") or "unconscious" in conditions or "restrained" in conditions
          else "Paralyzed" if "paralyzed" in conditions else "Stunned" if "stunned" in conditions
          else "Incapacitated" if "incapacitated" in conditions else none
        hidden: yes
