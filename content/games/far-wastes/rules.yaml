format: 2
name: The Far Wastes
about: A post-apocalyptic d20 game in which one Movement budget pays for everything.
credit: Figures from The Far Wastes (thefarwastes.notion.site). The wording is gmfolio's own.
accent: "#9a3412"
theme: salvage

icons:
  players_by: class
  words: {Chemist: fizzing-flask, Machinist: wrench, Scrapper: nails, Soldier: mp5, Transiter: compass}

distance: {unit: m, square: 2, bands: range_band, annotate: yes, squares: range_in_squares}

options:
  min_movement:
    default: 0
    type: distance
    label: Least Movement
    assumed: Movement never drops below 0
  range_rounding:
    default: down
    choices: [down, up, nearest]
    label: Ranges in squares round
    assumed: ranges round down to whole squares
  min_range_squares:
    default: 1
    label: Least range in squares
    assumed: any range is at least 1 square
  left_rounding:
    default: down
    choices: [down, up, nearest]
    label: Squares left to move round
    assumed: squares left to move round down
  contact_limit:
    default: 2
    type: distance
    label: Contact reaches to
    assumed: exactly 2 m is Contact, and Close starts just past it
  long_limit:
    default: 300
    type: distance
    label: Long reaches to
    assumed: past 300 m is Beyond Long
  heal_rounding:
    default: down
    choices: [down, up, nearest]
    label: Healing rounds
    assumed: healing rounds down
  min_heal:
    default: 1
    label: Least healing in an hour
    assumed: an hour heals at least 1
  ex_stacks:
    default: no
    label: Ex adds to Uni
    assumed: against the types that armour names, its Ex figure replaces the usual one
  # The source gives no attack roll, so these are for the GM to set.
  attack_roll:
    type: dice
    label: The attack roll
    help: It hits if it comes to the target's Evasion or more.
  usual_evasion: {type: integer, label: Evasion before armour of those who have none entered}
  strike_stat: {default: no stat, choices: [no stat, RES, MGT, FIN, OBS, COM, INT, TEK], label: Added to an attack at Contact, footnote: no}
  shot_stat: {default: no stat, choices: [no stat, RES, MGT, FIN, OBS, COM, INT, TEK], label: Added to any other attack, footnote: no}

stats:
  RES: Resistance
  MGT: Might
  FIN: Finesse
  OBS: Observation
  COM: Communication
  INT: Intelligence
  TEK: Tech
stat_rules: {signed: yes}

creation: {stats: 2d6-8, rolls: 8}

fields:
  genus:
    choices: [Human, Mutant, Robot, Gamvorite, Lutran, Ardentri, Kraken, Moraith]
    open: yes
  class:
    choices: [Chemist, Machinist, Scrapper, Soldier, Transiter]
    open: yes
  level: {min: 1, max: 25}
  health: {min: 1, rolled: always, aliases: [max_health, hp], help: "Max Health, as a number or dice."}
  evasion:
    aliases: [base_evasion]
    adjusted: evasion + armour.evasion
    help: Evasion before armour. The rules for it were not found.

values:
  movement: {formula: "at_least(20 + 2 * FIN, min_movement)", unit: m}
  squares: {formula: "round(movement / square, left_rounding)", unit: sq}
  reaction: {formula: FIN + OBS, signed: yes}
  honings: floor(level / 2)
  healing: {formula: "at_least(round(health / 10, heal_rounding), min_heal)", label: Healing per hour}
  range_in_squares:
    takes: [length]
    formula: at_least(round(length / square, range_rounding), min_range_squares)
  uni_stops:
    takes: [kind]
    formula: 0 if kind in ["Disruption", "Nerve", "Radiation", "Suffocation"] else armour.uni
    term: Uni

rests:
  hour: {label: An hour's rest, sets: {damage: "at_least(damage - healing, 0)"}}
  night: {label: Eight hours' rest, sets: {damage: "0"}}

levels:
  choose: '"a Honing" if level % 2 == 1 else none'

bands:
  range_band:
    label: Range bands
    up_to: {contact_limit: Contact, 25: Close, 150: Mid, long_limit: Long}
    otherwise: Beyond Long

charts:
  protection:
    input: kind
    over: >-
      union(armour.ex_types, ["Corrosion", "Heat", "Shock", "Chill", "Disruption", "Nerve", "Radiation",
      "Suffocation", "Anything else"])
    formula: >-
      (armour.ex + uni_stops(kind) if ex_stacks else armour.ex) if kind in armour.ex_types else uni_stops(kind)

tracks:
  health: {size: health}

lists:
  armour:
    single: yes
    fields:
      class: {type: text, optional: yes}
      uni: {default: 0, min: 0}
      ex: {default: 0, min: 0}
      ex_types:
        choices: &damage_types [Corrosion, Heat, Shock, Chill, Disruption, Nerve, Radiation, Suffocation]
        open: yes
        many: yes
        optional: yes
      evasion: {default: 0, signed: yes, term: armour}
  skills:
    open: yes
    always: yes
    short: [points]
    main: score
    fields:
      stat: {type: stat, many: yes, required: yes, aliases: [stats], help: "The linked stat. Of several, the higher counts."}
      points: {default: 0, min: 0, term: points}
    values:
      score: {formula: stat + points, signed: yes}
  weapons: &action
    fields:
      damage: dice
      type: &damage_type {type: text, optional: yes, aliases: [damage_type], choices: *damage_types, open: yes}
      range: distance
      cost: {type: distance, help: The Movement that one use spends.}
      ammo: {default: 0, min: 0, ticks: circles}
      uses: {default: 0, min: 0, ticks: boxes}
    values:
      average: average(damage)
      squares: {formula: worked(range_in_squares(range)), unit: sq}
      band: {formula: range_band(range), stated: quiet, choices: [Contact, Close, Mid, Long, Beyond Long]}
      # Whole squares may fall in another band than the metres do. A band of the weapon's own holds for both.
      band_on_a_map:
        formula: range_band(squares * square) if known(range) and band == range_band(range) else band
        hidden: yes
      two_bands: {formula: "first(band != band_on_a_map, no)", hidden: yes}
      known_types:
        formula: >-
          (kind for kind in ["Corrosion", "Heat", "Shock", "Chill", "Disruption", "Nerve", "Radiation", "Suffocation"]
          if known(type) and kind in type)
        hidden: yes
      # The source has no rule for damage of two types, so each is looked up apart.
      types: {formula: "known_types if count(known_types) > 0 else [type]", hidden: yes}
      stopped_by:
        takes: [target, kind]
        formula: target.protection(type if type in target.armour.ex_types else kind)
      roll_to_hit:
        takes: [against]
        formula: against - sum(s.score for s in stats if s.name == (strike_stat if band_on_a_map == "Contact" else shot_stat))
      cost_in_squares: {formula: cost / square, unit: sq, hidden: yes}
      per_turn: floor(movement / cost) if cost else none
      left: {formula: "movement - cost if cost <= movement else none", unit: m}
      squares_left: {formula: "round(at_least(movement - cost, 0) / square, left_rounding)", unit: sq}
      left_after:
        takes: [times]
        formula: movement - times * cost if unmapped else round((movement - times * cost) / square, left_rounding)
    warnings:
      - when: cost > movement
        about: cost
        say: costs more than a whole turn's Movement, so it can never be used; lower its cost, or override movement
  actions:
    <<: *action
    fields:
      damage: {type: dice, optional: yes}
      type: *damage_type
      range: {type: distance, optional: yes}
      cost: {type: distance, help: The Movement that one use spends.}
      ammo: {default: 0, min: 0, ticks: circles}
      uses: {default: 0, min: 0, ticks: boxes}

initiative:
  label: Reaction
  dice: d20
  value: reaction
  ties: [FIN, OBS]
  last_tie: gm

reach:
  close and strike: max(w.squares_left for w in weapons if w.band_on_a_map == "Contact" and w.cost <= movement)
  only get next to: squares

examples:
  - name: A quick character
    character: {stats: {FIN: 2, OBS: 1}}
    expect: {movement: 24, squares: 12, reaction: 3}
  - name: A slow character
    character: {stats: {FIN: -3}}
    expect: {movement: 14, squares: 7}
  - name: Work Attire
    character: {armour: Work Attire}
    expect:
      protection("Heat"): 10
      protection("Chill"): 1
      protection("Radiation"): 0
