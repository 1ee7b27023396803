layout:
  subtitle: "[{alignment} ][{class}][{?known(level)}, level {level}][ · played by {player}]"
  blank_subtitle: [Class, Level, Alignment, Player]
  phrases:
    ac: "**{ac}** ~\\[{ascending_ac}\\]~[ ~({ac_against_large} against large foes)~]"
    attack: >-
      [{?times > 1}{times} × ]**{name}**[{?bonus != 0} {bonus} to hit,][ {melee_damage}][{?known(thrown_bonus)};
      thrown[{?thrown_bonus != 0} {thrown_bonus} to hit,]][ {missile_damage}][ ~{range} ft~][ {ammo:circles}]
    saves: >-
      ~death~ **{death:unmarked}** · ~wands~ **{wands:unmarked}** · ~paralysis~ **{paralysis:unmarked}** · ~breath~
      **{breath:unmarked}** · ~spells~ **{spell_save}**
    spell: "**{name}** {uses:boxes}[ {text}]"

  sheet:
    - stats
    - boxes:
        - {label: Armour class, value: "{ac}", note: "ascending {ascending_ac}[; AC {ac_against_large} against large foes]", shape: shield, width: 2}
        - {label: THAC0, value: "{thac0}", width: 2}
        - {label: In a fight, value: "{fight_speed}", note: "{squares} · exploring {speed}", width: 3}
        - {track: hp, width: 5}
    - title: "To hit ~the d20 alone; 20 always hits, and 1 always misses~"
      each: n in steps(9, -3)
      across: yes
      table:
        Armour class: "**{n}**"
        Roll: "{to_hit(n)}"
        "Melee, with {melee_bonus}": "[{?melee_bonus != 0}**{needs(n, melee_bonus)}**]"
        "Missile, with {missile_bonus}": "[{?missile_bonus != 0}**{needs(n, missile_bonus)}**]"
    - title: "Saving throws ~this or more on a d20[{?known(WIS) and WIS_mod != 0}, with {WIS_mod} against magic]~"
      boxes:
        - {label: "Death, poison", value: "{death}"}
        - {label: Wands, value: "{wands}"}
        - {label: Paralysis, value: "{paralysis}"}
        - {label: Breath, value: "{breath}"}
        - {label: Spells, value: "{spell_save}"}
    - title: Weapons
      each: weapons
      table:
        Weapon: "[{?times > 1}{times} × ]**{name}**[{?magic != 0} ~a further {magic} to hit~]"
        Melee damage: "**{melee_damage}**"
        Missile damage: "**{missile_damage}**"
        "Range in feet, at +1/0/−1": "{range}"
        Ammunition: "{ammo:circles}"
    - columns:
        - title: Armour
          when: armour or shield
          text: "[**{armour}**][{?armour and shield} and a shield][{?shield and not armour}A shield]. ~{ac:working}~[ {armour.text}]"
        - {title: Spells, each: spells, text: "{@spell}"}
        - list: features
        - list: gear
        - title: Followers and experience
          when: not foe
          text: >-
            Reactions **{CHA_mod}**. Up to **{retainers}** retainers, with loyalty **{loyalty}**.
            XP [{?known(xp)}**{xp}**][{?not known(xp)}{unknown:boxes}]
        - title: As a monster
          when: foe or known(hit_dice)
          text: "[HD **{hit_dice}**][ · XP **{xp}**]"

  stat_block:
    - text: >-
        AC {@ac}[ ~{armour}~][ · HD **{hit_dice}**] · THAC0 **{thac0}** · moves **{fight_speed}** ({squares})
        ~exploring {speed}~[ · {xp} XP]
    - stats
    - {each: weapons, text: "{@attack}[. {text}]"}
    - {when: known(death), text: "Saves: {@saves}"}
    - {each: spells, text: "{@spell}"}

  in_brief:
    - {each: weapons, text: "{@attack}.[ {text}]"}
    - text: "[HD **{hit_dice}**.][{?known(death)} Saves: {@saves}.]"
    - {each: spells, text: "{@spell}"}
    - {each: features, text: "**{name}.** {text}"}

  card:
    - boxes:
        - {label: AC, value: "{ac}", note: "[{ac_against_large} to large foes]"}
        - {label: THAC0, value: "{thac0}"}
        - {label: Moves, value: "{squares:unmarked}"}
    - {each: weapons, text: "{@attack}"}
    - {when: known(death), text: "{@saves}"}
    - text: "[Morale **{morale_score}**]"
    - {each: spells, joined: " · ", text: "{name} {uses:boxes}"}
    - {list: features, when: foe}

  roster:
    AC: "{ac:big}[ ~{ac_against_large} to large foes~]"
    Ascending: "{ascending_ac}"
    THAC0: "{thac0}"
    Moves: "{squares}"
    Morale: "[**{morale_score}**]"

  first_turn:
    - &blows
      title: "~and the d20 that hits~"
      each: weapons
      where: melee
      range: square
      attack: "{name}"
      matchups: >-
        [{?known(target.ac) and known(thac0)}**{needs(first(target.ac_against_large if large else none, target.ac), bonus)}+**[{?not
        known(large)} ~{needs(target.ac_against_large, bonus)}+ if large~]]
    - <<: *blows
      title: ""
      where: known(range)
      range: 'first(number_in_text(join(range, "end"), "/#,", "/# f"), unknown)'
      sight: yes
      matchups: >-
        [{?known(target.ac) and known(thac0)}**{needs(first(target.ac_against_large if large else none, target.ac),
        first(thrown_bonus, bonus))}+**[{?not known(large)} ~{needs(target.ac_against_large, first(thrown_bonus, bonus))}+ if large~]]
      note: "[{?any(any(known(w.range) for w in c.weapons) for c in foes)}~Missiles have a further +1 at short range, and −1 at long.~]"

  brief:
    - text: "~An attack hits if the d20, plus any bonus, is at least THAC0 minus the target's AC.~"

  fight:
    - title: "To hit ~the d20 plus any bonus; a 20 always hits, and a 1 always misses~"
      grid: "{thac0 - n}"
      each: everyone
      where: known(thac0)
      row: "{name}"
      joined: ", "
      over: n in steps(9, -3)
      column: "**{n}**"
      corner: Armour class

  distance: "**{distance}**"

  party:
    AC: "{@ac}"
    Hit points: "**{hp}**"
    THAC0: "{thac0}"
    Moves: "{fight_speed} ~exploring {speed}~"
    Death · wands: "{death} · {wands}"
    Paralysis: "{paralysis}"
    Breath · spells: "{breath} · {spell_save}"
    Reactions: "{CHA_mod}"

  screen:
    Meeting:
      - text: >-
          Each side is surprised on **1 or 2** on a d6, and then loses a round. In a dungeon they meet at
          **2d6 × 10 ft**.
      - title: Reactions
        table: [2d6, 2 or less, 3–5, 6–8, 9–11, 12 or more]
        rows:
          - [They are, Attacking, Hostile, Unsure, Indifferent, Friendly]
      - title: Morale
        text: >-
          Check at a side's first death, and when half of it is down. They flee or give up if **2d6** beats their morale.
          After passing twice they fight on. Those with 2 never fight, and those with 12 never check.
      - each: n in steps(5, 11)
        across: yes
        table: {Morale: "**{n}**", Flees: "{chance(2d6, n + 1):percent}"}
    Fighting:
      - text: >-
          Each round, each side rolls a **d6**, and the higher acts first. On a tie both act at once.
          An attack needs **THAC0 − armour class** on a d20. A 20 always hits, and a 1 always misses. Missiles have +1 at
          short range, and −1 at long. For a monster's THAC0, a plus counts as one more hit die.
      - each: n in steps(1, 9)
        across: yes
        table: {Hit dice: "**{n}**", THAC0: "{monster_thac0(n)}"}
