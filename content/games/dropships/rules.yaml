format: 2
name: Dropships on Mars
about: A tactical game of dice pools, cover and fixed initiative.
credit: Figures from Dropships on Mars by pyrak, on the Fabletop dice. The wording is gmfolio's own.
accent: "#9f1239"
theme: dropzone

distance: {unit: squares}

options:
  pierce:
    default: combined
    choices: [combined, separate]
    label: Pierce against armour and cover
    assumed: pierce comes once off armour and cover added together
  armour_wears:
    default: no
    label: Armour wears away
  wear_per_star:
    default: 1
    min: 0
    label: Armour worn by each star stopped
    assumed: where armour wears, each star stopped wears 1 away
  bonuses_are_dice:
    default: yes
    label: Bonuses are dice
    assumed: bonuses from weapons and characteristics are extra dice
  move_keeps_growing:
    default: yes
    label: Move keeps growing past Might 4
    assumed: Move keeps growing past Might 4
  sprint_adds:
    default: yes
    label: Sprint adds to Move
    assumed: Sprint is the turn's other action
  cover_rounding:
    default: down
    choices: [down, up]
    label: Cover from distance rounds
    assumed: cover from distance rounds down
  moving_cover_adds:
    default: yes
    label: Cover from moving adds to cover from distance
    assumed: cover from moving adds to cover from distance
  cover_in_melee:
    default: no
    label: Cover applies in melee
    assumed: cover from moving or distance does not apply in melee
  ties_each_round:
    default: no
    label: Ties across sides are drawn each round
    assumed: ties across sides are drawn once for the whole combat
  map_cover:
    default: 2
    min: 0
    label: Cover from a pillar or crate on the map
    assumed: a pillar or crate in the way gives 2 cover
  star_faces:
    default: 5 or 6
    choices: [5 or 6, 3 or 4, 1 or 2]
    label: A d6 shows a star on
    assumed: a d6 shows a star on 5 or 6
  twist_die:
    default: 6
    type: integer
    min: 2
    max: 100
    label: Sides on the die for a Moon or a Skull
    assumed: one extra d6 gives a Moon on 6 and a Skull on 1
  odds_cover:
    default: 0
    min: 0
    label: Further cover in the foes' first shots

stats: [Might, Agility, Wisdom]

dice:
  # Moons and Skulls come from a die of their own, so they change no odds.
  fabletop: [star, blank, blank]

creation:
  draw:
    characteristics: [Lazy, Weak, Poor Aim, Bad Toss, Helpless, Fumbling]

fields:
  life: {min: 1, rolled: always, aliases: [health]}
  power: {min: 0}
  initiative: {term: ""}
  xp: {label: XP, min: 0}
  armour: {default: 0, min: 0}
  carried_mass: {type: number, optional: yes, term: ""}
  dodge: {optional: yes, term: ""}

values:
  # Characteristics add to these, and each is then dice or free stars as the house rules say.
  shoot_bonus: &bonus {formula: 0, quiet: yes, hidden: yes}
  melee_bonus: *bonus
  use_item_bonus: *bonus
  salvage_bonus: *bonus
  repair_bonus: *bonus

  move:
    formula: 1 + ceil(Might / 2) if Might <= 4 or move_keeps_growing else 3
    unit: sq
  sprint: {formula: move - 1, unit: sq}
  move_and_sprint: {formula: "move + sprint if sprint_adds else move", unit: sq, label: Move and Sprint}
  free_range: {formula: '2 * Wisdom + skills["Range"]', unit: sq}
  shoot: >-
    at_least(Agility + skills["Attack(R)"] + worked(shoot_bonus), 0) if shoot_bonus != 0 and bonuses_are_dice
    else Agility + skills["Attack(R)"]
  melee: >-
    at_least(Might + skills["Attack(M)"] + worked(melee_bonus), 0) if melee_bonus != 0 and bonuses_are_dice
    else Might + skills["Attack(M)"]
  use_item: at_least(Wisdom + worked(use_item_bonus), 0) if use_item_bonus != 0 and bonuses_are_dice else Wisdom
  salvage: >-
    at_least(Wisdom + skills["Salvaging"] + worked(salvage_bonus), 0) if salvage_bonus != 0 and bonuses_are_dice
    else Wisdom + skills["Salvaging"]
  tech_use: Wisdom
  repair: at_least(Wisdom + worked(repair_bonus), 0) if repair_bonus != 0 and bonuses_are_dice else Wisdom
  tier: {formula: tier_by_xp(xp), type: text}
  skill_multiplier: multiplier_by_xp(xp)
  free_stars:
    takes: [bonus]
    formula: 0 if bonus == 0 or bonuses_are_dice else bonus
  star_chance:
    takes: [dice, stars]
    formula: chance(symbols(dice, fabletop, "star"), stars)
    percent: yes
  good_salvage_chance:
    formula: star_chance(salvage, 4 - free_stars(salvage_bonus))
    label: Chance of 4 or more stars on Salvage
    percent: yes
  aim_changes_at:
    takes: [distance]
    formula: >-
      attack_by_distance(distance) != attack_by_distance(distance - 1)
      or pierce_by_distance(distance) != pierce_by_distance(distance - 1)
  # These say which rows the fight sheet's look-up tables need. Anyone can strike bare-handed.
  attacks_with_pierce:
    takes: [piercing]
    formula: piercing == 0 or any(piercing == w.pierce or piercing == w.pierce_at(20) for w in weapons)
  # Where this holds, any further cover is simply added to a figure of the fight sheet's.
  cover_adds_up:
    formula: pierce == "combined" and moving_cover_adds and bonuses_are_dice and not armour_wears
    hidden: yes
  stars_stopped:
    takes: [plate, cover, piercing]
    formula: >-
      at_least(plate + cover - piercing, 0) if pierce == "combined"
      else at_least(plate - piercing, 0) + at_least(cover - piercing, 0)

bands:
  tier_by_xp:
    label: Tiers
    from: {0: Regular, 100: Veteran, 200: Elite, 300: Legendary}
  multiplier_by_xp:
    from: {0: 1, 100: 2, 200: 3, 300: 4}

charts:
  cover_by_distance:
    input: distance
    over: steps(1, 20)
    formula: round(at_least(distance - free_range, 0) / 2, cover_rounding)
  attack_by_distance: {input: distance, over: "steps(1, 20)", formula: 0, signed: yes}
  pierce_by_distance: {input: distance, over: "steps(1, 20)", formula: 0, signed: yes}
  cover_by_moving: {input: moved, over: "steps(1, first(move, 4))", formula: moved}

tracks:
  life: {size: life, marks: [lost]}
  power: {size: power, marks: [spent]}
  armour: {size: "armour if armour_wears and armour != 0 else none", shape: boxes, marks: [worn]}

lists:
  skills:
    open: yes
    always: yes
    short: [points]
    main: points
    fields:
      points: {default: 0, min: 0}
  characteristics:
    fields:
      kind: {choices: [Skill, Fault], optional: yes}
  weapons:
    fields:
      kind: {choices: [ranged, melee, thrown]}
      attack: {default: 0, term: weapon, signed: yes}
      pierce: {default: 0, min: 0, term: ""}
      condition: {min: 0, ticks: boxes}
      count: {default: 0, min: 0, ticks: circles, rolled: always, help: "How many, for grenades and other consumables."}
      range: {type: distance, optional: yes, term: ""}
      blast: {optional: yes, term: "", help: Blast area.}
      damage: {optional: yes, term: "", help: A grenade's damage.}
    values:
      base_pool: {formula: 'worked(shoot) if kind == "ranged" else worked(melee) if kind == "melee" else unknown', hidden: yes}
      pool:
        formula: at_least(worked(base_pool) + attack, 0) if attack != 0 and bonuses_are_dice else worked(base_pool)
        stated: quiet
        type: integer
      extra_stars:
        formula: free_stars(attack + (shoot_bonus if kind == "ranged" else melee_bonus if kind == "melee" else 0))
        hidden: yes
      jam: {formula: '1 if kind == "ranged" else 0', ticks: boxes}
      # Only a ranged weapon minds the distance. With none given, it is point blank.
      aim_at:
        takes: [distance]
        formula: attack_by_distance(distance) if kind == "ranged" and known(distance) else 0
      pool_at:
        takes: [distance]
        formula: at_least(pool + aim_at(distance), 0) if aim_at(distance) != 0 and bonuses_are_dice else pool
      dice_change_after:
        takes: [distance]
        formula: >-
          first(pick((d for d in steps(2, 20) if d > first(distance, 20) and first(pool_at(d) != pool_at(d - 1), no)), 1), none)
      stars_at:
        takes: [distance]
        formula: extra_stars + free_stars(aim_at(distance))
      pierce_at:
        takes: [distance]
        formula: pierce + (pierce_by_distance(distance) if kind == "ranged" and known(distance) else 0)
      cover_at:
        takes: [distance]
        formula: cover_by_distance(distance) if kind == "ranged" and known(distance) else 0
      cover_in:
        takes: [sight]
        formula: map_cover if kind == "ranged" and sight == "cover" else 0
      stopped_at:
        takes: [target, distance, cover]
        formula: stars_stopped(target.armour, cover_at(distance) + cover, pierce_at(distance)) - stars_at(distance)
      stopped_in:
        takes: [target, distance, sight]
        formula: stopped_at(target, distance, cover_in(sight) + odds_cover if kind == "ranged" else 0)
      cannot_hurt:
        takes: [target, distance, sight]
        formula: stopped_in(target, distance, sight) >= pool_at(distance) + first(power, 0)
      against_stars_at:
        takes: [target, distance]
        formula: >-
          target.armour + cover_at(distance) - pierce_at(distance) if cover_adds_up and kind == "ranged"
          else stopped_at(target, distance, 0)
      needed_at:
        takes: [target, distance, cover]
        formula: at_least(stopped_at(target, distance, cover) + 1, 0)
      hurts_at:
        takes: [target, distance, cover]
        formula: star_chance(pool_at(distance), needed_at(target, distance, cover))
        percent: yes
      expected_at:
        takes: [target, distance, cover]
        formula: average_above(symbols(pool_at(distance), fabletop, "star"), stopped_at(target, distance, cover))
  gear:
    fields:
      condition: {min: 0, ticks: boxes}

initiative:
  method: fixed
  value: initiative
  last_tie: random
  together: declare together, then roll
  ties_each_round: ties_each_round

reach:
  move up to: move
  only sprint up to: move_and_sprint

loot_results:
  common: {label: 1–3 stars, text: One or more consumables.}
  good: {label: 4+ stars, text: Better than common goods.}
  moon: {label: Moon, text: Something exceptional. On open ground only a Moon finds anything.}
  skull: {label: Skull, text: "A mishap: a land mine, or worse."}

examples:
  - name: Four stars against armour 2 and cover 1, with pierce 1
    expect:
      4 - stars_stopped(2, 1, 1): 2
  - name: The same, with pierce coming off each
    house_rules: {pierce: separate}
    expect:
      4 - stars_stopped(2, 1, 1): 3
  - name: Might 3
    character: {stats: {Might: 3}}
    expect: {move: 3, sprint: 2}
