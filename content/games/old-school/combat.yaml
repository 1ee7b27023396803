# For the forecast. Its odds come from the same values as the fight sheet's.
values:
  ac_of: {takes: [target], formula: "first(target.ac_against_large if large else none, target.ac)", hidden: yes}
  makes_every_attack:
    formula: >-
      known(hit_dice) and count(w.melee for w in weapons) > 1 and any(w.melee and (w.times > 1
      or any(part in w.name for part in ["claw", "talon", "bite", "horn", "hoof", "sting", "tentacle"])) for w in weapons)
    hidden: yes

combat:
  assumed:
    - {when: makes_every_attack, say: "in the forecast, a monster with claws or the like makes all of its melee attacks each round"}
  out_at: hp
  turn: {action: 1, move: 1}
  moves:
    - {distance: fight_speed, costs: {move: 1}}
  attacks:
    - each: weapons
      where: melee and known(thac0) and known(melee_damage)
      times: 'first(entered(times), number_in_text(name, "# x", "# ×"), 1)'
      outcomes:
        hit: {chance: "chance(d20, needs(ac_of(target), bonus))", damage: "max(melee_damage, 1)"}
    - each: weapons
      where: known(range) and known(thac0) and known(missile_damage)
      figures:
        short: number_in_text(range, "#/", "# /")
        medium: number_in_text(range, "/#/", "/# /")
        for_range: 1 if distance <= short else -1 if distance > medium else 0
      range: first(number_in_text(join(range, "end"), "/#,", "/# f"), unknown)
      times: times
      # One that is thrown is gone.
      spends: [ammo, {boxes: thrown, size: 1 if melee and ammo == 0 else none}]
      outcomes:
        hit:
          chance: chance(d20, needs(ac_of(target), first(thrown_bonus, bonus) + for_range))
          damage: max(missile_damage, 1)
  routines:
    - when: makes_every_attack
      makes: (w.name for w in weapons if w.melee)
  left_out:
    - {each: weapons, weight: 1}
    - {each: spells, weight: 1/2}
    - each: features
    - {each: weapons, where: known(text), say: "the effect of {name}", weight: 1/4}
    - {when: known(morale_score) and morale_score < 12, say: morale}
