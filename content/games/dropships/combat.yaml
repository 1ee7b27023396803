# For the forecast. Its odds come from the same values as the fight sheet's.
combat:
  out_at: life
  turn: {action: 1, move: 1}
  moves:
    - {distance: move, costs: {move: 1}}
    - {distance: sprint if sprint_adds else 0, costs: {action: 1}}
  attacks:
    - each: weapons
      where: kind != "thrown" and known(pool)
      range: 1000 if kind == "ranged" else 1
      spends: count
      figures:
        from_moving: 0 if kind == "melee" and not cover_in_melee else moved if moving_cover_adds else at_least(moved - cover_at(distance), 0)
      outcomes:
        hit: symbols(pool_at(distance), fabletop, "star") - stopped_at(target, distance, cover_in(sight) + from_moving)
    - name: Bare hands
      when: known(melee) and not any(w.kind == "melee" for w in weapons)
      outcomes:
        hit: symbols(melee, fabletop, "star") + free_stars(melee_bonus) - stars_stopped(target.armour, 0, 0)
  left_out:
    - {each: weapons, weight: 1}
    - {each: [gear, features], where: known(text)}
    - {when: power > 0, say: Power}
    - {when: armour_wears and armour > 0, say: wear on armour}
    - {when: not foe, say: Moons and Skulls}
