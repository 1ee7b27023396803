layout:
  subtitle: "[{?known(xp)}{tier}, {xp} XP][{?known(xp)}, skill points ×{skill_multiplier}][ · played by {player}]"
  blank_subtitle: [XP, Tier, Player]
  phrases:
    grenade: "[ · range {range}][ · blast {blast}][ · damage {damage}]"
    weapon: >-
      **{name}** {kind}[{?kind != "thrown" or known(pool)} · **{pool:unmarked} dice**][{?extra_stars != 0} {extra_stars:signed} stars][{?pierce != 0}
      · pierce {pierce}]{@grenade}
    pool_there: '{pool_at(distance):unmarked} {"die" if first(pool_at(distance), 0) == 1 else "dice":unmarked}'
    dice_there: "{@pool_there}[{?stars_at(distance) != 0} {stars_at(distance):signed} stars]"
    from_there: "from {distance} sq: **{@dice_there}**, pierce **{pierce_at(distance)}**"
    wear: "[{?known(condition) or count == 0}{condition:boxes}]"
    damage_rule: >-
      Damage is the stars rolled, less what is stopped. [{?pierce == "combined"}Add armour and
      cover, then take off pierce: that many stars are stopped][{?pierce == "separate"}Take
      pierce off armour, and again off cover: what is left of the two is stopped]{assuming("", pierce)}.[{?armour_wears}
      Each star stopped wears {wear_per_star} armour away.]
    moving: >-
      Move and shoot in one turn, in either order, and the target gains cover equal to the squares you moved,
      [{?moving_cover_adds}on top of][{?not moving_cover_adds}if that is more than] its cover from
      distance{assuming("", moving_cover_adds)}. [{?not cover_in_melee}Neither applies][{?cover_in_melee}Both apply]
      in melee{assuming("", cover_in_melee)}.
    faces: >-
      Roll d6s: each **{star_faces}** is a star. Add one d{twist_die} of another colour, which gives no stars: its
      **{twist_die:unmarked}** is a Moon, a good twist, and its **1** a Skull, a bad one.
    free_stars: "[{?not bonuses_are_dice} Free stars are counted already, and a figure below 0 adds that many.]"
    rolling: >-
      Each **{star_faces}** is a star, and so is each Power spent. Each star that is not stopped takes 1
      Life{assuming("", pierce, bonuses_are_dice, cover_rounding)}. [{?cover_adds_up}Add 1 stopped for each square that a shooter
      moves{assuming("", moving_cover_adds)}, and {map_cover} for a pillar or crate in the way. Below 0 is spare pierce, and adds no
      damage.[{?cover_in_melee} Moving counts in melee too.]][{?not cover_adds_up}These are for standing still in the open,
      against fresh armour.]{@free_stars} With each attack, roll another d{twist_die} for a twist of your choosing:
      {twist_die:unmarked} is a good one (Moon), and 1 a bad one (Skull).
    dice: '**{pool:unmarked} {"die" if first(pool, 0) == 1 else "dice":unmarked}**'
    to_hurt: >-
      [{?cannot_hurt(target, distance, sight)}~cannot hurt~][{?not first(cannot_hurt(target, distance, sight), no)}{@pool_there},
      **{stopped_in(target, distance, sight):unmarked}** ~stopped~]

  sheet:
    - boxes:
        - {label: Might, value: "{Might}"}
        - {label: Agility, value: "{Agility}"}
        - {label: Wisdom, value: "{Wisdom}"}
        - {label: Initiative, value: "{initiative}", note: "{initiative:working}"}
        - {label: Armour, value: "{armour}"}
        - {label: Carries, value: "{carried_mass}", note: "{carried_mass:working}", when: known(carried_mass)}
        - {label: Dodge, value: "{dodge}", note: "{dodge:working}", when: known(dodge)}
    - boxes:
        - {track: life, note: Defeated at 0}
        - {track: power, note: Each point spent adds a star}
        - {track: armour, note: Wears as it stops stars}
    - title: "Your turn: one Move and one other action"
      boxes:
        - {label: Move, value: "{move}", note: "from Might {Might}"}
        - {label: Sprint, value: "{sprint}", note: Move − 1}
        - {label: Move + Sprint, value: "{move_and_sprint}", note: the farthest you go}
        - {label: Free range, value: "{free_range}", note: "{free_range:working}"}
    - each: weapons
      table:
        Weapon: "**{name}**[ ~{kind}~]{@grenade}"
        Dice: "{pool:big}[{?extra_stars != 0} {extra_stars:signed} stars]"
        From: "~{pool:working}~"
        Pierce: "**{pierce}**[ ~({pierce:working})~]"
        Condition: "{@wear}"
        Left: "{count:circles}"
        Jammed: "{jam:boxes}"
    - &further_off
      each: weapons
      then: distance in steps(2, 20)
      where: kind == "ranged" and aim_changes_at(distance)
      joined: " · "
      text: "{name} {@from_there}"
    - title: Shooting by distance
      each: d in steps(1, 20)
      across: yes
      table:
        Squares: "~{d}~"
        Cover{assuming("", cover_rounding)}: "**{cover_by_distance(d):unmarked}**"
    - text: "{@moving}[{?known(move)} A full Move gives it **{cover_by_moving(move)}** cover.] {@damage_rule}"
    - columns:
        - title: Other rolls
          table: [Action, Dice, From, Passes]
          rows:
            - ["**Shoot**", "{shoot:big}[{?free_stars(shoot_bonus) != 0 and not blank} {shoot_bonus:signed} stars]", "~{shoot:working}~", ""]
            - ["**Melee**", "{melee:big}[{?free_stars(melee_bonus) != 0 and not blank} {melee_bonus:signed} stars]", "~{melee:working}~", ""]
            - ["**Use Item**", "{use_item:big}[{?free_stars(use_item_bonus) != 0 and not blank} {use_item_bonus:signed} stars]", "~{use_item:working}~", "{star_chance(use_item, 1 - free_stars(use_item_bonus))}"]
            - ["**Salvage**", "{salvage:big}[{?free_stars(salvage_bonus) != 0 and not blank} {salvage_bonus:signed} stars]", "~{salvage:working}~", "{star_chance(salvage, 1 - free_stars(salvage_bonus))}[{?not blank}\n~4+ stars~ {good_salvage_chance}]"]
            - ["**Tech Use**", "{tech_use:big}", "~{tech_use:working}~", "{star_chance(tech_use, 1)}"]
            - ["**Repair**", "{repair:big}[{?free_stars(repair_bonus) != 0 and not blank} {repair_bonus:signed} stars]", "~{repair:working}~", "{star_chance(repair, 1 - free_stars(repair_bonus))}"]
        - text: "~{@faces} One star passes most tasks.~"
        - title: Characteristics
          each: characteristics
          text: "**{name}**[ ~{kind}~] {text}"
        - title: Skills
          each: skills
          joined: " · "
          text: "{name} **{points}**[ {text}]"
        - title: Gear
          each: gear
          table:
            Item: "{name}"
            Left: "{count:circles}[ ~uses~ {uses:boxes}]"
            Condition: "{@wear}"
        - text: ~Each use of a non-consumable calls for a Condition check. Clearing a jam takes your action.~
        - list: features

  stat_block:
    - stats
    - text: >-
        Armour **{armour}** · Move **{move}** · Sprint {sprint}[{?any(w.kind == "ranged" for w in weapons)} · free range
        {free_range}, then 1 cover for each 2 sq{assuming("", cover_rounding)}][ · dodge {dodge}]
    - {each: weapons, text: "{@weapon}[ {text}]"}
    - {when: not any(w.kind == "melee" for w in weapons), runs_on: yes, text: "**Bare hands** {melee} dice"}
    - *further_off
    - {each: characteristics, text: "**{name}.** {text}"}
    - {each: skills, where: listed, joined: " · ", text: "{name} {points}[ {text}]"}

  card:
    - boxes:
        - {label: Move, value: "{move}", note: "Sprint {sprint}"}
        - {label: Armour, value: "{armour}"}
    - when: known(power) and power > 0
      text: "**Power** {power:circles}"
    - when: armour_wears and armour > 0
      text: "**Armour** {armour:boxes}"
    - title: Weapons
      each: weapons
      text: "{@weapon}[{?jam > 0} {jam:boxes} ~jam~][ {count:circles}][ ~{text}~]"
    - *further_off
    - when: any(w.kind == "ranged" for w in weapons)
      text: Free range **{free_range}**, then +1 cover for each 2 squares.
    - text: "[~{characteristics}: any bonus is counted above.~]"
    - {list: features, when: foe}

  roster:
    Move: "**{move}**"
    Armour: "**{armour}**"
    Free range: "[{?not cover_adds_up}{free_range}]"

  in_brief:
    - text: >-
        Sprint {sprint}[{?any(w.kind == "ranged" for w in weapons)} · free range {free_range}, then 1 cover for each 2
        sq][ · dodge {dodge}].
    - {each: weapons, text: "{@weapon}.[ {text}]"}
    - *further_off
    - {when: not any(w.kind == "melee" for w in weapons), text: "**Bare hands** {melee} dice."}
    - {each: [characteristics, features], text: "**{name}.** {text}"}
  first_turn:
    - title: "~with the dice to roll, and the stars that are stopped~"
      each: weapons
      where: kind == "melee"
      range: 1
      sight: yes
      attack: "{name}"
      matchups: "{@to_hurt}"
      note: "~Each {star_faces} is a star, and each star that is not stopped takes 1 Life.{@free_stars}~"
    # A shot after a move has more cover, which the table below gives.
    - each: weapons
      where: kind == "ranged"
      range: 1000
      sight: yes
      attack: "{name}"
      matchups: "[{?first(approach, 0) == 0 and sight != 'blocked'}{@to_hurt}][{?first(approach, 0) > 0}~by distance~]"
  fight:
    - &any_shot
      title: "Any shot: the stars that are stopped ~by the squares to the target~"
      each: weapons
      where: kind == "ranged"
      attack: >-
        {name} {@dice}[{?known(dice_change_after(1))}, or **{pool_at(dice_change_after(1)):unmarked}** from {dice_change_after(1):unmarked} sq][,
        **{pool_at(dice_change_after(dice_change_after(1))):unmarked}** from {dice_change_after(dice_change_after(1)):unmarked} sq]
      over: d in steps(1, at_most(first(map_span, 20), 20))
      column: "{d}"
      matchups: >-
        **{against_stars_at(target, d):unmarked}**[{?first(d >=
        dice_change_after(dice_change_after(dice_change_after(1))), no)} ~{pool_at(d):unmarked} dice~]
    - &any_blow
      each: weapons
      where: kind == "melee"
      lines: yes
      attack: "{name} {@dice}"
      matchups: "**{against_stars_at(target, 1):unmarked}**\u00a0~stopped~"
    - text: "~{@rolling}~"
    - when: not cover_adds_up
      columns:
        - title: "Stars stopped in any attack ~cover along the top~"
          each: a in steps(0, at_most(first(max(c.armour for c in everyone), 0), 20))
          then: p in steps(0, 10)
          where: (armour_wears or any(c.armour == a for c in everyone)) and any(c.attacks_with_pierce(p) for c in everyone)
          row: "{a}/{p}"
          joined: ", "
          over: c in steps(0, 8)
          corner: Armour/pierce
          column: "~{c}~"
          grid: "**{stars_stopped(a, c, p):unmarked}**"
        - title: Rolling an attack
          text: "~Past free range, the target has 1 cover for each 2 squares. {@damage_rule} {@moving}[{?moving_cover_adds} For each square moved, go one column of cover to the right.]~"
  brief:
    - {<<: *any_shot, when: mapped}
    - {<<: *any_blow, when: mapped}
    - when: not mapped
      each: weapons
      where: kind != "thrown"
      opening: yes
      attack: "{name}"
      matchups: "{@pool_there}, **{against_stars_at(target, distance):unmarked}**\u00a0~stopped~"
    - text: "~[{?not mapped}[{?known(distance)}Shots are from {distance}][{?not known(distance)}With no map, shots are at point blank]. ]{@rolling}~"

  party:
    Life · Power: "**{life}** · {power}"
    Initiative: "**{initiative}**"
    Armour: "**{armour}**"
    Move · Sprint: "{move} · {sprint}"
    Free range: "{free_range}"
    Shoot · Melee: "{shoot:unmarked} · {melee:unmarked}"
    Use Item · Salvage: "{use_item:unmarked} · {salvage:unmarked}"
    Salvage, 4+ stars: "{good_salvage_chance:unmarked}"
    Tech Use · Repair: "{tech_use:unmarked} · {repair:unmarked}"
    Characteristics: "~{characteristics}~"

  screen:
    Combat:
      - title: Turn order and ambush
        text: >-
          Nobody rolls: the highest initiative goes first. Tied teammates act as one, and all declare before any
          of them rolls. A tie across sides is drawn at random[{?ties_each_round} each
          round]{assuming("", ties_each_round)}. If you rule that an ambush succeeds, [{?ambush_round == "first"}the
          ambushers all go first][{?ambush_round == "alone"}only the ambushers act] in round
          one{assuming("", ambush_round)}.
      - title: "A turn: one Move and one other action"
        table: [Action, Rule]
        rows:
          - ["**Move**", "Once a turn. 2 squares at Might 1–2, 3 at Might 3–4[{?move_keeps_growing}, 4 at Might 5–6]{assuming(\"\", move_keeps_growing)}."]
          - ["**Sprint**", "One square less than Move[{?sprint_adds}, as the other action]{assuming(\"\", sprint_adds)}."]
          - ["**Shoot**", Agility + Attack(R) dice.]
          - ["**Melee**", Might + Attack(M) dice.]
          - ["**Action**", "Use something carried, such as a Quickpatch on a friend, or clear a jammed gun."]
      - title: Cover
        text: >-
          Free range is **2 × Wisdom + Range** squares. The target gains **+1 cover** for every 2 squares beyond
          it{assuming("", cover_rounding)}, and **{map_cover}** from a pillar or crate in the way. {@moving}
      - title: Damage
        text: >-
          Roll the pool and count the stars; each point of Power spent adds one. {@damage_rule} Each point of damage
          takes 1 Life, and at 0 Life the target is defeated.
      - title: Average damage
        each: s in steps(0, 3)
        row: "{s} stopped"
        over: n in steps(1, 9)
        corner: Dice
        column: "**{n}**"
        grid: '{average_above(symbols(n, fabletop, "star"), s)}'
    Tasks and salvage:
      - table: [Action, Dice, For]
        rows:
          - ["**Use Item**", Wisdom, "Using and trading. A non-consumable checks its Condition on each use."]
          - ["**Salvage**", Wisdom + Salvaging, "Bodies of either side, vehicles and open ground."]
          - ["**Tech Use**", Wisdom, "Doors, vehicles, and alien technology or weapons."]
          - ["**Repair**", Wisdom, "Restoring Life or Condition, with the right kit."]
      - text: One star passes most tasks.
      - title: Salvage
        table: [Result, Find]
        rows:
          - ["**1–3 stars**", One or more consumables.]
          - ["**4+ stars**", Better than common goods.]
          - ["**Moon**", Something exceptional. On open ground only a Moon finds anything.]
          - ["**Skull**", "A mishap: a land mine, or worse."]
      - title: Chance of stars
        each: n in steps(1, 9)
        across: yes
        table:
          Dice: "**{n}**"
          1+: "{star_chance(n, 1)}"
          2+: "{star_chance(n, 2)}"
          3+: "{star_chance(n, 3)}"
          4+: "{star_chance(n, 4)}"
          5+: "{star_chance(n, 5)}"
      - text: "{@faces}"
    Growth and your rulings:
      - text: >-
          Regular from 0 XP, Veteran from 100, Elite from 200 and Legendary from 300. The tiers multiply skill
          points by 1, 2, 3 and 4. A new character picks one Skill and rolls a d6 for one Fault.
      - table: [Skill, Effect, d6, Fault, Effect]
        rows:
          - ["**Hunter**", "initiative +1, attack +1", 1, "**Lazy**", initiative −1]
          - ["**Sniper**", "from 5 sq: attack +1, pierce +1", 2, "**Weak**", carried mass −4]
          - ["**Fencer**", "melee: attack +2, pierce +1", 3, "**Poor Aim**", "from 4 sq: attack −1"]
          - ["**Demolitionist**", "blast +1, thrown range +1", 4, "**Bad Toss**", "grenade range −1, damage −1"]
          - ["**Salvager**", "Salvage +2, carried mass +3", 5, "**Helpless**", "melee attack −1, dodge −1"]
          - ["**Mechanic**", "Repair +1, Use Item +2", 6, "**Fumbling**", Repair −1]
      - text: >-
          The rules that we found leave to you the Condition scale and its check, what jams a gun, the roll for a throw, cover from
          other terrain, and the size of a square.
