# For the forecast. Its odds come from the same values as the fight sheet's. Damage is counted in wounds.
combat:
  out_at: 4 if wild_card else 1
  turn: {action: 1, move: 1}
  moves:
    - {distance: pace, costs: {move: 1}}
    - {distance: floor(average(running_die)), costs: {action: 1}}
  states:
    Shaken: {loses_turn: yes, recovers: "chance(trait_roll(Spirit - at_most(hurt, 3)), 4)"}
  attacks:
    - each: weapons
      where: known(damage)
      range: first(long_range, 1)
      figures:
        rolled: trait_roll(attack + wound_penalty - at_most(hurt, 3))
        needed: shot_needs(distance) if known(long_range) else target.parry
        raises: chance(rolled, needed + 4)
        just_hits: chance(rolled, needed) - raises
        # The chances of reaching Toughness, and of beating it by 4, 8, 12 and 16.
        by: (just_hits * chance_over(target, n) + raises * chance_over_with_a_raise(target, n) for n in steps(0, 16, 4))
      outcomes:
        shaken: {chance: "pick(by, 1) - pick(by, 2)", damage: 1 if "Shaken" in target_states else 0, inflicts: Shaken}
        one: {chance: "pick(by, 2) - pick(by, 3)", damage: 1, inflicts: Shaken}
        two: {chance: "pick(by, 3) - pick(by, 4)", damage: 2, inflicts: Shaken}
        three: {chance: "pick(by, 4) - pick(by, 5)", damage: 3, inflicts: Shaken}
        four: {chance: "pick(by, 5)", damage: 4}
  left_out:
    - {each: [weapons, powers], weight: 1}
    - {when: bennies > 0, say: bennies, weight: 1/4}
    - {when: not foe, say: Jokers}
    - {when: any(w.shots > 0 for w in weapons), say: reloading}
    - {when: any(w.rof > 1 for w in weapons), say: rate of fire}
    - each: [edges, features]
      where: not name in ["Quick", "Level Headed", "Improved Level Headed"]
