layout:
  subtitle: "[{traits}][ · played by {player}]"
  phrases:
    unshielded: "[{?not shielded}**Unshielded:** 1 damage to its user on each {unshielded_on}.]"
    up_close: "[{?is_shot} within {short_range}]"
    spend: "[{sagans}][{?not known(sagans)}any]"
    function: >-
      **{name}** **{pool:unmarked} dice**, needs {hits} {"hit" if first(hits, 0) == 1 else "hits":unmarked}{@up_close} ~({best_chance(pool, hits)}[{?auto_hits >= hits}
      if dice are traded for hits])~ · spends [{sagans}][{?not known(sagans)}any number of] sagans
    lasts: '[ Lasts **{rounds_per_hit}** {"round" if rounds_per_hit == 1 else "rounds":unmarked} for each hit.]'
    costs: >-
      [ ~Draw {first(draw_cost, none)}, Use Wand {first(use_wand_cost, none)}, Shoot {first(shoot_cost, none)}, Talk
      {first(talk_cost, none)}~]
    further_off: '[{?name == "Disruptor beam"} Further off, only the hits needed change.]'
    opening_shot: >-
      **{dice_past(pool, sight)}** dice, [{?known(hits_at(distance, shot_hits))}needs **{hits_at(distance, shot_hits)}**][{?not
      known(hits_at(distance, shot_hits))}you set the hits]
    overheats: "[**Always overheats** {overheats}: 1 damage to the wand. ]"
    wand: "**{name}** wand, Rating {rating}, overheats on spending {overheats_at} or more sagans[{?not shielded} · **Unshielded**]"
    wounding: >-
      Each point of damage strikes an unmarked circle. With none left, each point crosses a damaged one into a wound.
      Each wound costs {dice_per_wound} die on every test; plain damage costs none.
    spending: Whoever holds the initiative may spend it once, to **act first** or for **one automatic hit**, even after the roll.
    morale: >-
      [{?fanatical}Fanatical, and fights to the end.][{?not fanatical}Surrenders, talks or flees once wounded,
      outnumbered or outgunned.]

  sheet:
    - stats
    - boxes:
        - {track: health, note: "Dead at {fatal_damage} damage[{?wounds > 0} · now −{wound_penalty} dice]", width: 3}
        - {track: mental, width: 3}
        - {label: Action points, value: "{action_points}", note: each round, width: 2}
    - track_key
    - text: "{@wounding}"
    - title: Functions
      each: functions
      table:
        Function: "**{name}**[ ~{force}~][ ~level {level}~]"
        Dice: "{pool:big}"
        From: "[~{skill}: {pool:working}~]"
        Hits needed: "**{hits}**[{?is_shot} ~within {short_range}~]"
        Chance: "{best_chance(pool, hits)}"
        Automatic: "{auto_hits}"
        Sagans: "**{@spend}**"
      note: "{@overheats}{text}{@further_off}{@lasts}"
    - title: Wands
      each: wands
      table:
        Wand: "**{name}**"
        Rating: "{rating:big}"
        Overheats on: "**{overheats_at}** or more"
        Sagans: "{sagans:circles}"
        Damage: "{boxes:boxes}"
      note: "[{@unshielded}[ Regains {regains} an hour.][ {text}]]"
    - when: wands
      text: >-
        ~Overheating deals 1 damage to the wand: strike a box. It is destroyed with
        [{?spare_boxes == 0}none][{?spare_boxes != 0}{spare_boxes}] left{assuming("", spare_boxes)}.~
    - columns:
        - title: Skills
          each: skills
          table:
            Skill: "{name}"
            Dice: "{pool:big}"
            From: "~{pool:working}~"
            Automatic: "{auto_hits}"
        - text: >-
            ~Each d{die_sides} hits on {hit_on} or more. Every {dice_per_auto_hit} dice may be traded for an automatic hit, so a test is
            certain if they buy all its hits.~
        - &dice_by_wounds
          title: Dice by wounds{assuming("", dice_per_wound)}
          each: [functions, skills]
          then: c in [0, 25, 50, 75]
          where: known(pool) and (c == 0 or is_shot)
          row: '[{?c == 0}{name}][{?c > 0}{"Shot" if pool == skills["Combatives"].pool else name}, {c}% cover]'
          joined: " · "
          over: w in steps(0, at_most(first(health, 8) + marks_to_die - 3, 19))
          corner: Wounds
          column: "~{w}~"
          grid: "**{at_least(pool_at(w) - cover_cost_in_dice(c), 0):unmarked}**"
        - title: Shooting into cover
          each: c in [0, 25, 50, 75]
          across: yes
          table:
            Cover: "{c}%"
            Dice lost: "{cover_cost_in_dice(c)}"
            Your dice: "**{shoot_by_cover(c):unmarked}**"
            1 hit, to {short_range}: "{best_chance(shoot_by_cover(c), 1)}"
            "{medium_range_hits} hits, to {medium_range}": "[{?known(medium_range_hits)}{best_chance(shoot_by_cover(c), medium_range_hits):unmarked}]"
            "{long_range_hits} hits, further": "[{?known(long_range_hits)}{best_chance(shoot_by_cover(c), long_range_hits):unmarked}]"
        - title: Moving
          each: n in steps(1, at_most(first(action_points, 6), 12))
          across: yes
          table:
            Points: "{n}"
            Metres{assuming("", metres_per_point)}: "**{n * metres:unmarked}**"
            Squares{assuming("", square_metres)}: "**{n * squares:unmarked}**"
        - text: "Points to Draw {draw_cost} · Use Wand {use_wand_cost} · Shoot {shoot_cost} · Talk {talk_cost}"
        - title: The initiative
          text: "{@spending}"
        - list: traits
        - list: features
        - list: gear

  stat_block:
    - stats
    - {each: skills, where: listed, joined: " · ", runs_on: yes, text: "{name} **{pool}** dice[ {text}]"}
    - {each: functions, text: "{@function}. {@overheats}[~{text}{@further_off}~]{@lasts}"}
    - <<: *dice_by_wounds
      title: ""
      corner: Dice by wounds{assuming("", dice_per_wound, quarter_cover, half_cover)}
      where: known(pool) and listed and (c == 0 or is_shot)
      # Not by health, which may be rolled for each of those who share this block.
      over: w in steps(0, at_most(largest_pool, 19))
    - when: known(shoot_by_cover(0)) and not skills["Combatives"].listed and not any(f.is_shot for f in functions)
      text: "Dice left for a shot into cover: 25% **{shoot_by_cover(25)}**, 50% **{shoot_by_cover(50)}**, 75% **{shoot_by_cover(75)}**"
    - {each: wands, text: "{@wand} · destroyed at {destroyed_at} damage[ {text}]"}
    - text: "Action points **{action_points}**{@costs} · each moves {metres}[{?known(health)} · dead at {marks_to_die} marks in every circle]"

  card:
    - {each: functions, text: "**{name}** **{pool:unmarked} dice**, needs {hits}{@up_close} · sagans: {@spend}[ · **overheats** {overheats}]"}
    - {each: skills, where: listed, joined: " · ", text: "{name} **{pool}**"}
    - each: wands
      text: "{@wand}\n{sagans:circles}\n{boxes:boxes} ~damage~"
    - text: "[{?known(mental)}**Mental** {mental:circles}]"
    - {list: features, when: foe}

  roster: {}
  morale: "{@morale}"

  item_cards:
    functions:
      - boxes:
          - {label: Dice, value: "{pool}"}
          - {label: Hits, value: "{hits}", note: "[{?is_shot}within {short_range:unmarked}]"}
          - {label: Sagans, value: "{@spend}"}
      - text: "[{force} force][, level {level}][ · {skill}]"
      - text: "{text}{@further_off}{@lasts}"
      - text: "Chance **{best_chance(pool, hits)}**. Traded in, the dice buy **{auto_hits}** automatic."
      - each: w in wands
        where: sagans > w.rating or not known(sagans)
        text: "[{?known(sagans)}**Overheats** {w}.][{?not known(sagans)}{w} overheats on **{w.overheats_at:unmarked}** or more.]"

  deck:
    - title: The initiative
      sections:
        - title: Starts with
          text: "{holder:big}"
        - title: Spend it once
          text: "**Act first** this round, or\ntake **one automatic hit**, even after the roll."
        - title: Next round
          text: The GM awards it to whoever did better.
    - title: Draw
      per_side: yes
      sections:
        - boxes: [{label: Action points, value: "{draw_cost}"}]
        - text: Bring out a wand or a weapon.
        - &declare {title: To declare, text: Lay this card down. Nothing resolves until everyone has declared.}
    - title: Use Wand
      per_side: yes
      sections:
        - boxes: [{label: Action points, value: "{use_wand_cost}"}]
        - text: Choose a function, tick off its sagans, and roll for its hits. More sagans than the Rating overheat the wand.
        - *declare
    - title: Shoot
      per_side: yes
      sections:
        - boxes: [{label: Action points, value: "{shoot_cost}"}]
        - text: "Roll your Combatives dice. Needs **1** hit within {short_range}, {medium_range_hits} within {medium_range}, and {long_range_hits} further off."
        - text: "Cover costs {quarter_cover} dice at 25%, {half_cover} at 50% and 6 at 75%."
        - *declare
    - title: Move
      per_side: yes
      sections:
        - boxes: [{label: Each point moves, value: "{metres}", note: "{squares}"}]
        - *declare
    - title: Talk
      per_side: yes
      sections:
        - boxes: [{label: Action points, value: "{talk_cost}"}]
        - text: Threaten, bargain, or call for surrender.
        - *declare
    - list: functions

  in_brief:
    - {each: skills, where: listed, joined: " · ", text: "{name} **{pool}** dice.[ {text}]"}
    - {each: functions, text: "{@function}. {@overheats}[{text}]{@further_off}{@lasts}"}
    - {each: wands, text: "{@wand}.[ {text}]"}
    - {each: [traits, features], text: "**{name}.** {text}"}
    - text: "[Action points **{first(action_points, none)}**{@costs}.]"

  first_turn:
    - &shots
      title: "~with the dice, and the hits needed~"
      each: [functions, skills]
      where: is_shot and known(pool) and listed and (name != "Combatives" or not any(f.is_shot for f in functions))
      range: 1000
      sight: yes
      attack: '{"a shot" if name == "Combatives" else name}'
      matchups: '[{?sight != "blocked"}{@opening_shot}]'
      note: >-
        ~Short range reaches to {short_range}[{?known(medium_range)}, and medium to {medium_range}]. Every {dice_per_auto_hit}
        dice may be traded for a hit.[{?not mapped} Cover costs {quarter_cover} dice at 25%, {half_cover} at 50% and 6 at 75%.]~

  beside_map:
    - <<: *shots
      title: "The party's first shots[{?not mapped} ~before any cover~]"
      when: mapped or known(distance)
      party_only: yes
      lines: yes
      matchups: '[{?sight == "blocked"}out of sight][{?sight != "blocked"}{@opening_shot}]'
      note: ""

  brief:
    - <<: *shots
      title: "~Their first shots~"
      when: mapped or known(distance)
      foes_only: yes
      lines: yes
      note: ""
    - text: "~{@spending} Each round, award it afresh to whoever did better.~"
    - text: >-
        ~Each d{die_sides} hits on {hit_on} or more, and {dice_per_auto_hit} dice buy a hit. {@wounding} Cover costs
        {quarter_cover} dice at 25%, {half_cover} at 50% and 6 at 75%.~

  fight:
    - title: Round log
      each: n in steps(1, 5)
      table:
        Round: "**{n}**"
        Who holds the initiative: "[{?n == 1}**{holder}**] "
        Spent by them: "{1:boxes}"
        Declared: ""
        Resolved: ""
    - track_key
    - runs_on: yes
      text: >-
        ~Each d{die_sides} hits on {hit_on} or more. {@wounding} Overheating strikes one of a wand's boxes, and an Unshielded
        wand deals 1 damage to its user on each {unshielded_on}. {@spending} Each round, award it afresh to whoever did
        better.[{?not known(distance) and not mapped} Opening distance: {unknown} m.]~

  party:
    Health · Mental: "**{health}** · {mental}"
    Wounds: "[{?wounds > 0}{wounds}]"
    Courage · Perception: "{Courage} · {Perception}"
    Combatives: '{skills["Combatives"].pool:unmarked} dice'
    Visualization: '{skills["Visualization"].pool:unmarked} dice'
    Wands: "~{wands}~"
    Functions: "~{functions}~"

  screen:
    The round:
      - text: >-
          **1. Award the initiative:** to whoever starts the fight, and afterwards to whoever did better last round.
      - text: "**2. Everyone declares.**  **3. The actions resolve,** in the order that you rule."
      - text: "{@spending}"
      - text: >-
          Action points each round {points_per_round}. Draw {draw_cost} · Use Wand {use_wand_cost} · Shoot {shoot_cost} ·
          Talk {talk_cost} · Move {metres_per_point} for 1. A square is {square_metres}.
      - title: Tests
        text: >-
          The pool is **attribute + skill + modifiers**. Each d{die_sides} hits on **{hit_on} or more**, and a
          Skill (n) test needs n hits. Every **{dice_per_auto_hit}** dice may be traded for an automatic hit. The Solar
          Patrol gets 2 more dice on {patrol_force} functions.
      - each: n in [2, 4, 6, 8, 10, 12, 14, 16]
        across: yes
        table:
          Dice{assuming("", die_sides)}: "**{n}**"
          1 hit: "{best_chance(n, 1):unmarked}"
          2 hits: "{best_chance(n, 2):unmarked}"
          3 hits: "{best_chance(n, 3):unmarked}"
          4 hits: "{best_chance(n, 4):unmarked}"
          Automatic: "{bought_hits(n):unmarked}"
      - title: Shooting and cover
        text: >-
          Combatives needs **1** hit at short range, which reaches to {short_range}; {medium_range_hits} at medium, to
          {medium_range}; and {long_range_hits} at long.
          Cover costs the attacker **{quarter_cover}** dice at 25%, **{half_cover}** at 50% and **6** at 75%.
    Harm and wands:
      - title: Damage and wounds
        text: >-
          {@wounding} Death comes with {marks_to_die} marks in every circle. Mental health has circles of its own,
          whose rules are yours to make.
      - track_key
      - title: Sagans and overheating
        text: >-
          A function spends sagans from the wand's battery. Spending more than the wand's Rating in one
          {overheat_per} **overheats** it for 1 damage: strike one of its boxes. It is destroyed with
          [{?spare_boxes == 0}none][{?spare_boxes != 0}{spare_boxes}] left{assuming("", spare_boxes)}. An **Unshielded**
          wand deals 1 damage to its user on each {unshielded_on}.
      - table: [Function, Sagans, Test, Effect]
        rows:
          - ["**Disruptor beam** ~Azathoth~", any, Combatives (1) at short range, "Damage equals the sagans spent."]
          - ["**Break Gate** ~Vril 3~", 3, Visualization (3), "Shuts down a Rating 3 wand.[ Lasts {gate_rounds} {'round' if gate_rounds == 1 else 'rounds':unmarked} for each hit.]"]
          - ["**Detonate** ~Orgone 3~", 4, Visualization (4), "4 to an object and its holder, 2 to someone near."]
      - title: When foes give up
        text: >-
          Unless they are fanatical, foes who are **wounded, outnumbered or outgunned** surrender, talk or flee.
          Rangers would rather make arrests, and beaten player characters may be offered capture.
