# For the forecast. The source's attack roll was not found, so there is none until the GM sets one.
combat:
  no_forecast:
    - when: not known(attack_roll)
      say: "Enter your attack roll, as in house_rules: {attack_roll: d20, usual_evasion: 10}"
    - when: not known(evasion) and not known(usual_evasion)
      say: "An attack must roll the target's Evasion. Give everyone an evasion, or add usual_evasion: 10 to house_rules."
  assumed:
    - when: any(count(w.known_types) > 1 for w in weapons)
      say: in the forecast, armour stops damage of two types as it does the one that it stops least
  out_at: health
  turn: {movement: movement}
  moves:
    - {distance: square, costs: {movement: square}}
  attacks:
    - each: [weapons, actions]
      where: known(damage) and known(cost) and known(range) and movement > 0
      range: squares * square
      costs: {movement: cost if cost > 0 else movement}
      spends: [ammo, uses]
      outcomes:
        hit:
          chance: chance(attack_roll, roll_to_hit(first(target.evasion, usual_evasion + target.armour.evasion)))
          damage: damage - min(stopped_by(target, kind) for kind in types)
  left_out:
    - {each: weapons, weight: 1}
    - {each: [actions, features]}
    - {when: known(armour.text), say: "the notes on {armour.name}"}
    - {when: any(w.ammo > 0 for w in weapons), say: reloading}
