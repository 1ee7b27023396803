layout:
  subtitle: "[{rank} ][{concept}][{?foe and wild_card} · wild card][ · played by {player}]"
  blank_subtitle: [Concept, Rank, Player]
  phrases:
    toughness: "{toughness}[{?armour > 0} ({armour})]"
    attack: "**{name}** {skill} **{attack}** · damage **{damage}**[{?ap > 0}, ignores {ap} armour][ · range {range}][{?rof > 1} · rate of fire {rof}]"
    wounded: "[{?wound_penalty > 0}**Wounded:** the −{wound_penalty} is already in skills, attacks and Pace. Take it off attribute rolls too.]"
    shaken: Whoever is **Shaken** can move but not act. They roll Spirit as their turn starts, and a success ends it.
    bennies: A **benny** rerolls a trait roll, ends Shaken, or buys a Vigor roll that cancels a wound for a success and each raise.
    named: "**{name}**[{?known(text)}**.** {text}]"

  sheet:
    - stats
    - boxes:
        - {label: Pace, value: "{pace}", note: "run + {running_die}"}
        - {label: Parry, value: "{parry}", note: "{parry:working}"}
        - {label: Toughness, value: "{toughness}", note: "{toughness:working}"}
        - {label: Bennies, value: "{bennies:circles}", when: known(bennies) or blank}
    - boxes:
        - {track: wounds, label: Wounds, note: "to trait rolls and Pace[{?wound_penalty > 0}, with −{wound_penalty} already in the figures here]; a fourth puts you out", width: 2}
        - {track: state, label: State, note: "a Spirit roll ends Shaken", width: 1}
        - {track: fatigue, label: Fatigue, note: "to trait rolls", width: 1}
    - title: Weapons
      each: weapons
      table:
        Weapon: "**{name}**"
        Attack: "{skill} **{attack}**"
        Damage: "**{damage}**"
        Ignores armour: "[{?ap > 0}{ap}]"
        "Range in squares, at 0/−2/−4": "{range}"
        Rate of fire: "[{?rof > 1}{rof}]"
        Shots: "{shots:circles}"
    - title: Skills
      when: blank
      each: skills
      in_columns: yes
      table: {Skill: "{name}", Die: "{unknown}"}
    - columns:
        - title: Skills
          when: not blank
          each: skills
          where: trained or listed
          table: {Skill: "{name}", Die: "{roll:big}", Success: "{chance}", Raise: "{raise}"}
          note: "{text}"
        - text: "Any other skill is **{d4 - 2 - wound_penalty}**, which succeeds {chance(trait_roll(d4 - 2 - wound_penalty), 4):percent} of the time."
        - title: Attributes
          when: not blank
          each: stats
          where: known(score)
          table:
            Attribute: "{name}"
            Die: "**{score - wound_penalty}**"
            Success: "{chance(trait_roll(score - wound_penalty), 4):percent}"
            Raise: "{chance(trait_roll(score - wound_penalty), 8):percent}"
        - title: Rolling
          text: >-
            [{?wild_card}Roll the trait's die and a **d6**, and keep the higher. ]A die that shows its highest face is
            rolled again and added, on damage too. **4** succeeds, and each further 4 is a raise. In melee you need the
            target's Parry instead. A raise on an attack adds **d6** damage. A weapon's die is never bigger than Strength's.
            {@shaken} {@bennies}
        - {title: Edges, each: edges, text: "{@named}"}
        - {title: Hindrances, each: hindrances, text: "{@named}"}
        - {title: Powers, when: not blank, each: powers, text: "**{name}**[ ~{cost}~][ {text}]"}
        - {list: features, when: not blank}
        - list: gear

  stat_block:
    - stats
    - {each: skills, where: trained or listed, joined: " · ", text: "{name} **{roll}**[ {text}]"}
    - text: "Pace **{pace}** ~or {running_die} more at a run~ · Parry **{parry}** · Toughness **{@toughness}**"
    - text: "{@wounded}"
    - {each: weapons, text: "{@attack}[{?shots > 0} · {shots} shots][. {text}]"}
    - {each: [edges, hindrances], text: "{@named}"}
    - {each: powers, text: "**{name}**[ ~{cost}~][ {text}]"}

  card:
    - boxes:
        - {label: Pace, value: "{pace:bare}"}
        - {label: Parry, value: "{parry}"}
        - {label: Tough, value: "{toughness}"}
    - {boxes: [{track: state, label: State}]}
    - {each: weapons, text: "{@attack}[ {shots:circles}]"}
    - stats
    - text: "{@wounded}"
    - {text: "[**Edges** {edges}. ][**Hindrances** {hindrances}.]"}

  roster:
    Pace: "{pace:bare}"
    Parry: "{parry:big}"
    Toughness: "{toughness:big}[{?armour > 0} ~of which armour {armour}~]"

  in_brief:
    - stats
    - {when: wild_card, text: "**Wild card.** Rolls a d6 with each trait die, and keeps the higher."}
    - text: "{@wounded}"
    - {each: weapons, text: "{@attack}.[ {text}]"}
    - {each: [edges, hindrances, features], text: "{@named}"}
    - {each: powers, text: "**{name}**[ ~{cost}~][ {text}]"}

  first_turn:
    - title: "~and the total that hits~"
      each: weapons
      where: not known(long_range)
      range: 1
      attack: "{name}"
      matchups: "[{?known(target.parry)}**{target.parry}+**]"
    - each: weapons
      where: known(long_range)
      range: long_range
      sight: yes
      attack: "{name}"
      matchups: "**{shot_needs(distance):bare}+**"
      note: "[{?mapped or known(distance)}~Shots count the range from where they stand, but no cover: what that costs is your call.~]"

  foes_page:
    - title: "A hit's chance to shake"
      each: weapons
      where: known(damage)
      attack: "{name}"
      matchups: "[{?known(target.toughness)}**{chance_over(target, 0)}** ~wounds {chance_over(target, 4)}~]"

  party:
    Pace: "{pace}"
    Parry: "**{parry}**"
    Toughness: "**{@toughness}**"
    Agility · Smarts: "{Agility} · {Smarts}"
    Spirit · Vigor: "{Spirit} · {Vigor}"
    Strength: "{Strength}"
    Notice: '**{skills["Notice"].roll}**'
    Stealth: '{skills["Stealth"].roll}'
    Hindrances: "~{hindrances}~"

  screen:
    Rolls:
      - title: Traits
        text: >-
          Roll the trait's die; a wild card also rolls a **d6** and keeps the higher. A die that shows its highest face is
          rolled again and added. **4** succeeds, and each further 4 is a raise. Untrained is **d4−2**. A wild card whose
          dice both show 1 fails badly, and cannot roll again.
      - title: Chance of success
        each: die in [d4, d6, d8, d10, d12]
        across: yes
        table:
          Die: "**{die}**"
          Others: "{chance(exploding(die), 4):percent}"
          Wild card: "{chance(max(exploding(die), d6!), 4):percent}"
          Wild card at −2: "{chance(max(exploding(die), d6!), 6):percent}"
          Wild card, a raise: "{chance(max(exploding(die), d6!), 8):percent}"
    Fights:
      - title: Turns
        text: >-
          Each round, deal a card to each wild card and each group of like foes. Turns go from Ace down to Two, and ties
          by **♠ ♥ ♦ ♣**. A Joker goes first, with **+2** to trait and damage rolls. Shuffle after a round that dealt one.
      - title: Attacks
        text: >-
          Melee needs the target's **Parry**. A shot needs **4**, at −2 for medium range and −4 for long. A raise adds
          **d6** to the damage. Damage dice are rolled again on their highest face too. A weapon's die is never bigger
          than the Strength die that it adds to.
      - title: Damage
        table: [Over Toughness by, Target, If already Shaken]
        rows:
          - ["**0–3**", Shaken, 1 wound]
          - ["**4–7**", "Shaken, 1 wound", 1 wound]
          - ["**8–11**", "Shaken, 2 wounds", 2 wounds]
      - text: >-
          Each further 4 is another wound. A wild card takes three, each **−1** to trait rolls and Pace, and is out at
          the fourth. Anyone else is out at the first.
      - text: "{@shaken} {@bennies} Cover, reloading and further actions in a turn are your call."
