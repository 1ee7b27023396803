layout:
  subtitle: "[{?known(genus)}{genus}][{?known(class)} {class}][{?known(level)}, level {level}][ · played by {player}]"
  blank_subtitle: [Genus, Class, Level, Player]
  phrases:
    range: >-
      [{?not unmapped and not two_bands}{range} · **{squares}** · {band}][{?not unmapped and two_bands}{range} · {band};
      on a map **{squares}** · {band_on_a_map}][{?unmapped}**{band}** · {range}]
    short_range: "[{?not unmapped}**{squares}** [{?two_bands}{band_on_a_map}][{?not two_bands}{band}]][{?unmapped}**{band}** {range}]"
    move: "[{?not unmapped}**{squares}** ~{movement}~][{?unmapped}**{movement}**]"
    attack: >-
      **{name}**[ {damage}][ {type}][{?range != none} · range {@short_range}] · costs {cost}[{?not unmapped and cost != 0}
      ~{cost_in_squares}~][{?first(per_turn == 0, no)} ~(too costly)~][{?cost != 0 and per_turn == 1}, leaves
      **{@left}**][{?cost != 0 and per_turn > 1}, up to {per_turn:unmarked} a turn, leaving **{@left}**~, then {@left_after_more}~]
    left: "[{?not unmapped}{squares_left}][{?unmapped}{left}]"
    left_after_more: "{join(left_after(n) for n in steps(2, at_most(first(per_turn, 0), 6)))}"
    armour_stops: >-
      stops **{armour.uni}** ~(not Disruption, Nerve, Radiation or Suffocation)~[{?armour.ex > 0}, or
      **{protection(pick(armour.ex_types, 1))}** of {armour.ex_types}]
    armour_figures: "~stops~ **{armour.uni}**[{?armour.ex > 0}~, or~ **{protection(pick(armour.ex_types, 1))}** ~of {armour.ex_types}~]"
    attack_roll: >-
      Attacks spend Movement. [{?not known(attack_roll)}The attack roll, cover][{?known(attack_roll)}{attack_roll}[{?strike_stat !=
      "no stat"}, plus {strike_stat} at Contact,][{?shot_stat != "no stat"}, plus {shot_stat} further off,] hits on Evasion[, which is
      {first(usual_evasion, none)} before armour unless given]. Cover] and reloading are yours to rule.
    armour_notes: "[{?armour.evasion != 0}Evasion {armour.evasion}. ][{armour.text}]"

  sheet:
    - stats
    - boxes:
        - label: Movement
          value: "{movement}[{?not unmapped} · {squares}]"
          note: "{movement:working}"
          width: 3
        - {label: Reaction, value: "d20 {reaction:term}", note: "{reaction:working}", width: 3}
        - {track: health, width: 6}
    - title: "Your turn: spend your Movement on moving and acting"
      when: not unmapped
      each: n in steps(1, at_most(first(squares, 15), 60))
      across: yes
      table: {"": "**{n}**\n~{n * square} m~"}
    - title: "Your turn: spend your Movement on moving and acting"
      when: unmapped
      each: n in steps(1, at_most(first(squares, 15), 60))
      across: yes
      table: {"": "**{n * square} m**"}
    - each: [weapons, actions]
      table:
        Action: "**{name}**"
        Damage: "[**{damage}**[ {type}] ~avg\u00a0{average}~][{?first(damage == none, no)}{type}]"
        Range: "{@range}"
        Cost: "**{cost}**"
        Per turn: "[{?cost != 0}×{per_turn}][{?cost == 0}free]"
        Left to move: "[{left}[{?not unmapped} · {squares_left}][ ~({@left_after_more} after more uses)~]][{?first(cost > movement, no)}*too costly*]"
        Ammo, uses: "{ammo:circles}[ {uses:boxes}]"
    - columns:
        - title: Skills
          each: skills
          table: {Skill: "{name}", Score: "{score:big}", From: "~{score:working}~"}
        - title: Protection
          text: "[**{armour}**[ ~{armour.class}~][ {@armour_notes}]][{?not armour and not blank}No armour.][{?blank}Armour {unknown:boxes}]"
        - {chart: protection, title: ""}
        - text: "Evasion **{evasion}** ~{evasion:working}~"
          when: known(evasion) or blank
        - list: features
        - list: gear
        - title: Unmapped ranges
          table: [Band, Metres, Squares]
          rows: &bands
            - ["**Contact**", "up to {contact_limit:bare}", "[{?contact_limit < 4}adjacent][{?contact_limit >= 4}1–{floor(contact_limit / square)}]"]
            - ["**Close**", "{contact_limit + 1:unmarked}–25", "{floor(contact_limit / square) + 1:unmarked}–12"]
            - ["**Mid**", 26–150, 13–75]
            - ["**Long**", "151–{long_limit:bare,unmarked}", "76–{floor(long_limit / square):unmarked}"]
        - title: Rest and growth
          text: >-
            Each hour of rest heals **{healing}** Health, and eight unbroken hours heal it all.
            [{?known(level) or blank}Honings so far: **{honings}**, one at each even level.]

  stat_block:
    - stats
    - {text: "Movement {@move}[{?known(evasion)} · Evasion **{evasion}**]", runs_on: yes}
    - each: [weapons, actions]
      text: "{@attack}[. {text}]"
    - text: >-
        [**{armour}**[ ~{armour.class}~] {@armour_stops}.
        {@armour_notes}][{?not armour}No armour.]
    - each: skills
      where: listed
      joined: " · "
      text: "{name} **{score}**[ {text}]"

  card:
    - boxes:
        - label: Movement
          value: "[{?not unmapped}{squares}][{?unmapped}{movement}]"
          note: "[{?not unmapped}{movement}]"
    - each: [weapons, actions]
      table:
        Action: "**{name}**"
        Damage: "{damage}[ ~{type}~]"
        Range: "[{?not unmapped}{squares:unmarked}][{?unmapped}{band:unmarked}]"
        Cost: "{cost}"
        Left: "[{?cost <= movement}{@left}]"
      note: "{ammo:circles}[ {uses:boxes}][{?foe} ~{text}~]"
    - when: armour
      text: "Armour {@armour_stops}."
    - {list: features, when: foe}

  roster:
    Move: "[{?not unmapped}**{squares}**][{?unmapped}**{movement}**]"

  in_brief:
    - {each: [weapons, actions], text: "{@attack}.[ {text}]"}
    - text: "[{?armour}Armour {@armour_figures}. {@armour_notes}][{?not armour}No armour.][{?known(evasion)} Evasion **{evasion}**.]"
    - {each: features, text: "**{name}.** {text}"}

  first_turn:
    - title: "~and the damage that armour stops~"
      each: [weapons, actions]
      where: known(range) and first(cost <= movement, yes) and first(damage != none, yes)
      range: squares * square if mapped else range
      move: squares_left * square if mapped else left
      sight: yes
      attack: "{name}"
      matchups: >-
        [{?known(attack_roll)}**{first(roll_to_hit(first(target.evasion, usual_evasion + target.armour.evasion)), none):unmarked}+**
        ][{?count(known_types) < 2}~stops~ **{"all" if first(chance(damage, stopped_by(target, pick(types, 1)) + 1) == 0, no)
        else stopped_by(target, pick(types, 1))}**]
      note: "~{@attack_roll}~"

  brief:
    - title: "~The party's armour~"
      each: party
      joined: " · "
      text: "{name} [{?armour}{@armour_figures}][{?not armour}~stops~ **0**]"
    - text: "~{@attack_roll}[{?any(c.armour for c in everyone)} Armour stops no Disruption, Nerve, Radiation or Suffocation unless it names them.]~"

  fight:
    - title: "The party's first shots ~now, or after the least move that leaves enough Movement to fire~"
      when: mapped or known(distance)
      party_only: yes
      each: [weapons, actions]
      where: known(range) and first(cost <= movement, yes) and (band_on_a_map != "Contact" or not mapped)
      range: squares * square if mapped else range
      move: squares_left * square if mapped else left
      lines: yes
      attack: "{name}"
      matchups: >-
        [{?known(approach) and approach == 0}**now**][{?approach > 0}after **[{?mapped}{approach / square} sq][{?not
        mapped}{approach}]**]
    - title: What armour stops of each attack
      when: any(c.armour for c in everyone)
      each: [weapons, actions]
      then: kind in types
      where: first(damage != none, yes)
      lines: yes
      joined: ", "
      attack: "{name}[ ~{kind}~]"
      matchups: "~stops~ **{stopped_by(target, kind)}**"

  party:
    Health: "**{health}**"
    Movement: "{@move}"
    Reaction: "d20 {reaction:term}"
    RES · MGT · FIN: "{RES} {MGT} {FIN}"
    OBS · COM: "{OBS} {COM}"
    INT · TEK: "{INT} {TEK}"
    Armour: "Uni **{armour.uni}**[{?armour.ex > 0}, Ex {armour.ex} ~{armour.ex_types}~]"
    Evasion: "[{?known(evasion)}{evasion}]"
    Heals per hour: "{healing}"
    Longest range: >-
      [{first(pick((w.band for w in weapons if w.range == max(v.range for v in weapons)), 1), none):unmarked}
      ~{max(w.range for w in weapons)}~]

  screen:
    Running a fight:
      - title: Turn order
        text: >-
          Everyone rolls Reaction, **d20 + FIN + OBS**, and the highest goes first. A tie goes to the higher FIN,
          then the higher OBS, and after that you decide. The order lasts one combat: roll afresh for the next,
          or whenever you need to know who reacts first.
      - title: A turn
        text: >-
          Movement is **20 + 2 × FIN** metres. It is one budget, and walking, shooting, hacking and abilities all
          draw on it. A square is **2 m** and holds one character.
      - each: n in steps(-4, 5)
        across: yes
        table:
          FIN: "**{n:signed}**"
          Metres: "{at_least(20 + 2 * n, min_movement)}"
          Squares: "{floor(at_least(20 + 2 * n, min_movement) / square)}"
      - title: Range
        table: [Band, Metres, Squares]
        rows: *bands
      - text: >-
          Contact is for melee; Close for pistols, shotguns, sprayers and thrown things; Mid for battle rifles and
          grenade launchers; Long for sniper rifles and rockets. Past {long_limit} is Beyond Long. A weapon's own
          band overrules these.
      - title: Checks
        text: >-
          Roll a **d20**. A natural 1 is a critical fail and a natural 20 a critical success. A skill's score is its
          linked stat plus its points. Where several stats could apply you pick one, the higher if both fit.
    Armour and recovery:
      - title: Protection
        text: >-
          **Uni** protects against all damage except Disruption, Nerve, Radiation and Suffocation.
          **Ex** protects against the types that it lists[{?not ex_stacks}, in place of Uni][{?ex_stacks}, on top of Uni]{assuming("", ex_stacks)}.
      - table: [Armour, Uni, Ex, Notes]
        rows:
          - ["**Work Attire** ~PPE~", 1, 10, "Ex: Corrosion, Heat, Shock"]
          - ["**Turnout Gear** ~PPE~", 3, 20, "Ex: Chill, Heat, Shock"]
          - ["**K-Insert** ~Soft~", 4, "", ""]
          - ["**Tier 1 Ceramic** ~Hard~", 13, "", "Evasion −1; double Rend"]
          - ["**Tier 1 PE** ~Hard~", 13, "", "Evasion −1; half Rend from bullets; Chill or Heat Rends it"]
          - ["**Tier 1 Steel** ~Hard~", 13, "", "Evasion −1"]
      - title: Rest and levels
        text: >-
          An hour's rest heals a tenth of Max Health, and eight unbroken hours heal it all. Levels run to 25, with
          a Honing at each even one.
      - title: Yours to rule
        text: >-
          The published rules that we found leave out the attack roll, Evasion, cover, reloading, Rend, conditions and dying.
