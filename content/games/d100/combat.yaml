# For the forecast. It rolls against the same scores that the fight sheet prints.
combat:
  assumed:
    - {when: yes, say: "in the forecast, one moves Move yards with an attack, or five times that with none"}
  out_at: hp
  knockout: {damage: major_wound, chance: "1 - chance_under(d100, at_most(first(CON, 100), 100))"}
  turn: {action: 1, move: 1}
  moves:
    - {distance: move, costs: {move: 1}}
    - {distance: 4 * move, costs: {action: 1}}
  attacks:
    - each: weapons
      where: known(score) and known(damage)
      range: first(range, square)
      figures:
        # 100 always fails.
        ordinary: chance_under(d100, at_most(score, 99))
        hard: chance_under(d100, at_most(half, 99))
        extreme: chance_under(d100, at_most(fifth, 99))
        dodge: 0 if known(range) else target.skills["Dodge"].score
      # A blow must be a better success than the dodge.
      outcomes:
        extreme: {chance: "extreme * chance(d100, dodge // 5 + 1)", damage: dice_highest(damage) - target.armour}
        hit:
          chance: (hard - extreme) * chance(d100, dodge // 2 + 1) + (ordinary - hard) * chance(d100, at_most(dodge, 99) + 1)
          damage: damage - target.armour
  left_out:
    - {each: weapons, weight: 1}
    - each: features
    - {when: known(sanity_loss), say: Sanity}
    - {when: not foe, say: fighting back}
    - {when: any(w.ammo > 0 for w in weapons), say: reloading}
    - {when: any(known(w.times) for w in weapons), say: further attacks in a round}
