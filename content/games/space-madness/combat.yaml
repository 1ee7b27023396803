# For the forecast. Its odds come from the same values as the fight sheet's.
combat:
  assumed:
    - {when: foe and not fanatical, say: "in the forecast, a foe who is no fanatic gives up when wounded"}
    - when: not (known(action_points) and known(use_wand_cost))
      say: in the forecast, a function whose cost is not set takes the whole round
  out_at: health + 1 if foe and not fanatical else fatal_damage
  turn: {points: "first(action_points, 1)"}
  moves:
    - {distance: metres_per_point if known(action_points) else unknown, costs: {points: 1}}
  attacks:
    - each: functions
      then:
        - w in wands
        - fired in ([sagans] if known(sagans) else steps(1, at_most(first(w.sagans, 0), 30)))
      where: known(pool) and known(hits) and known(w.sagans) and known(first(harm, harm_per_sagan))
      figures:
        heat: first(w.heat(fired), 0)
        new_wounds: at_least(hurt - health, 0) - wounds
        needed: hits_at(distance, hits)
        odds: best_chance(dice_past(at_least(pool - new_wounds * dice_per_wound, 0), sight), needed) if known(needed) else 0
      range: 1000 if hits == 1 and known(medium_range) else short_range
      costs:
        points: first(shoot_cost if is_shot else none, use_wand_cost, action_points) if known(action_points) else 1
      spends:
        - {of: w, boxes: sagans, size: w.sagans, amount: fired}
        - {of: w, boxes: boxes, size: w.destroyed_at, amount: heat}
      backlash: 1 if not w.shielded and (unshielded_on == "use" or heat > 0) else 0
      outcomes:
        hit: {chance: 1 if odds == "certain" else odds, damage: "first(harm, 0) + first(harm_per_sagan, 0) * fired"}
  left_out:
    - {each: functions, weight: 1}
    - {each: [traits, features], where: name != "Solar Patrol"}
    - {when: overheat_per == "round" and wands, say: overheating by the round}
