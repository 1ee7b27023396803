format: 2
name: Space Madness!
about: Atompunk Space Rangers, wands and the Mythos. The GM awards the initiative.
credit: Figures from Bobby Derie's draft rules and combat example for Space Madness! The wording is gmfolio's own.
accent: "#5b21b6"
theme: atomic

distance: {unit: m, square: square_metres}

options:
  die_sides: {default: 6, type: integer, min: 2, max: 100, label: Sides on a die, assumed: the die is a d6}
  hit_on: {default: 5, min: 1, label: A die hits on}
  dice_per_auto_hit: {default: 4, min: 1, label: Dice for an automatic hit, assumed: four dice buy one automatic hit}
  patrol_force:
    default: Vril
    label: The Solar Patrol's bonus is for
    help: A force, or "any" for every function.
    assumed: the Solar Patrol's +2 dice are for Vril functions
  metres_per_point: {default: 2, min: 1, unit: m, label: One action point moves, assumed: one action point moves 2 m}
  square_metres: {default: 1, min: 1, unit: m, label: A square is, assumed: a square is 1 m}
  short_range: {default: 4, type: distance, label: Short range reaches to, assumed: short range ends at 4 m}
  quarter_cover: {default: 2, min: 0, label: Dice lost to 25% cover, assumed: 25% cover costs 2 dice}
  half_cover: {default: 4, min: 0, label: Dice lost to 50% cover, assumed: 50% cover costs 4 dice}
  map_cover:
    default: 50
    min: 0
    max: 75
    label: Per cent of cover from a pillar or crate on the map
    assumed: a pillar or crate in the way is 50% cover
  gate_rounds: {default: 2, min: 1, label: Rounds of Break Gate for each hit, assumed: Break Gate lasts 2 rounds for each hit}
  dice_per_wound: {default: 1, min: 0, label: Dice lost to each wound, assumed: each wound costs one die on every test}
  marks_to_die:
    default: 2
    min: 2
    max: 3
    label: Marks in every circle that kill
    assumed: a character dies when every circle is wounded
  spare_boxes:
    default: 0
    min: 0
    label: Unmarked boxes at which a wand is destroyed
    assumed: a wand is destroyed when every box is marked
  overheat_per:
    default: use
    choices: [use, round]
    label: Sagans are counted against the Rating for each
    assumed: a wand overheats on more sagans in one use than its Rating
  unshielded_on:
    default: use
    choices: [use, overheat]
    label: An Unshielded wand hurts on each
    assumed: an Unshielded wand hurts its user on each use
  # The source gives none of these, so each prints as an empty box until the GM sets it.
  points_per_round: {type: integer, min: 1}
  draw_cost: {type: integer, min: 0}
  use_wand_cost: {type: integer, min: 0}
  shoot_cost: {type: integer, min: 0}
  talk_cost: {type: integer, min: 0}
  medium_range: {type: distance, label: Medium range reaches to}
  medium_range_hits: {type: integer, min: 1}
  long_range_hits: {type: integer, min: 1}

stats: [Courage, Perception]
stat_rules: {open: yes}

fields:
  health: {min: 1, rolled: always}
  mental: {min: 1, label: Mental health, aliases: [mental_health]}
  fanatical: {type: flag, default: no, hidden: yes}

values:
  action_points: {formula: points_per_round, stated: quiet, type: integer}
  wounds: {formula: health_wounded, quiet: yes}
  wound_penalty: {formula: "wounds * dice_per_wound if wounds != 0 else 0", term: wounds, quiet: yes}
  fatal_damage: marks_to_die * health
  metres: {formula: metres_per_point, unit: m, label: Metres for each action point}
  squares: {formula: metres_per_point / square, unit: sq, label: Squares for each action point}
  largest_pool:
    formula: >-
      max(1, max(s.fresh_pool for s in skills if known(s.fresh_pool)),
      max(f.fresh_pool for f in functions if known(f.fresh_pool)))
    hidden: yes
  cover_cost_in_dice:
    takes: [cover]
    formula: 6 if cover >= 75 else half_cover if cover >= 50 else quarter_cover if cover >= 25 else 0
    term: cover
  hit_chance:
    takes: [dice, need]
    formula: chance(hits(dice, die_sides, hit_on), need)
    percent: yes
  bought_hits:
    takes: [dice]
    formula: floor(dice / dice_per_auto_hit)
  # Nobody rolls for hits that they can buy.
  best_chance:
    takes: [dice, need]
    formula: '"certain" if bought_hits(dice) >= need else hit_chance(dice, need)'
    percent: yes
  # Past short range the source gives no test, and the GM's own are for a shot that needs one hit up close.
  hits_at:
    takes: [length, up_close]
    formula: >-
      up_close if first(length, 0) <= short_range else none if up_close != 1 or not known(medium_range)
      else first(medium_range_hits if length <= medium_range else long_range_hits, none)
  dice_past:
    takes: [dice, sight]
    formula: at_least(dice - cover_cost_in_dice(map_cover), 0) if sight == "cover" else dice

charts:
  shoot_by_cover:
    input: cover
    over: [0, 25, 50, 75]
    formula: at_least(skills["Combatives"].pool - cover_cost_in_dice(cover), 0)
  shoot_by_wounds:
    input: wounds_taken
    over: steps(0, at_most(first(health, 8), 30) - 1)
    formula: skills["Combatives"].pool_at(wounds_taken)

rests:
  hour:
    label: An hour's rest
    restores: {wands.sagans: regains}
    note: Only wands gain by it. The rules for healing were not found, so enter any yourself.

tracks:
  health: {size: health, marks: [damaged, wounded]}
  mental: {size: mental, label: Mental}

lists:
  skills:
    open: yes
    always: yes
    short: [points]
    main: pool
    fields:
      stat: {type: stat, aliases: [attribute], help: The attribute that is rolled with it.}
      points: {default: 0, min: 0, term: skill}
    values:
      fresh_pool: {formula: stat + points, hidden: yes}
      pool: at_least(worked(fresh_pool) - wound_penalty, 0)
      auto_hits: bought_hits(pool)
      is_shot: {formula: name == "Combatives", hidden: yes}
      shot_hits: {formula: 1, hidden: yes}
      pool_at: &pool_at
        takes: [wounds_taken]
        formula: at_least(fresh_pool - wounds_taken * dice_per_wound, 0)
  traits:
    open: yes
  wands:
    fields:
      rating: {min: 0}
      sagans: {min: 0, ticks: circles}
      boxes: {min: 0, ticks: boxes, label: Wand damage}
      shielded: {type: flag, default: yes}
      regains: {optional: yes, help: Sagans regained in an hour.}
    values:
      overheats_at: assuming(rating + 1, overheat_per)
      destroyed_at: boxes - spare_boxes
      heat:
        takes: [spent]
        formula: 1 if spent > rating else 0
  functions:
    fields:
      force: {type: text, optional: yes}
      level: {optional: yes}
      sagans: {optional: yes, min: 0, help: Leave it out where the user chooses how many.}
      skill: {type: text, of: skills}
      hits: {min: 0, aliases: [hits_needed]}
      harm: {optional: yes, min: 0, hidden: yes, help: "For the forecast: the damage that its text says it deals."}
      harm_per_sagan: {optional: yes, min: 0, hidden: yes, help: "The same, for each sagan spent."}
      rounds_per_hit: {optional: yes, min: 1, help: How many rounds it lasts for each hit.}
    values:
      bonus: {formula: 0, quiet: yes, hidden: yes}
      fresh_pool: {formula: "worked(skills[skill].fresh_pool) + worked(bonus)", hidden: yes}
      pool: at_least(worked(fresh_pool) - wound_penalty, 0)
      auto_hits: bought_hits(pool)
      chance: {formula: "hit_chance(pool, hits)", percent: yes, label: Chance if rolled}
      pool_at: *pool_at
      is_shot: {formula: skill == "Combatives", hidden: yes}
      shot_hits: {formula: hits, hidden: yes}
      overheats: {formula: join(w.name for w in wands if sagans > w.rating), type: text, label: Always overheats}

cards: [functions]

initiative: {method: awarded}

reach:
  get next to: action_points * squares

library:
  skills:
    Combatives: {stat: Courage}
    Visualization: {stat: Perception}
    Navigation:
    Deception:
  traits:
    Solar Patrol:
      text: Two more dice, already counted in the pools that they apply to.
      modifiers:
        - {to: functions.bonus, add: 2, when: 'patrol_force == "any" or force == patrol_force'}
  wands:
    Mark V Universal: {sagans: 20, regains: 1}
    Space Pirate Special: {rating: 3}
  functions:
    Disruptor beam:
      force: Azathoth
      skill: Combatives
      hits: 1
      harm_per_sagan: 1
      text: At short range, deals damage equal to the sagans spent.
    Break Gate:
      force: Vril
      level: 3
      sagans: 3
      skill: Visualization
      hits: 3
      rounds_per_hit: gate_rounds
      text: Shuts a wand down. Three hits are for a Rating 3 wand; four once shut one for 8 rounds.
    Detonate:
      force: Orgone
      level: 3
      sagans: 4
      skill: Visualization
      hits: 4
      harm: 4
      text: Blows up an object, dealing 4 to it and to its holder, and 2 to someone near.

examples:
  - name: Red Asme shoots
    character: {stats: {Courage: 4}, skills: {Combatives: 5}, functions: [Disruptor beam]}
    expect:
      functions["Disruptor beam"].pool: 9
      functions["Disruptor beam"].auto_hits: 2
      shoot_by_cover(75): 3
  - name: Gabby takes 6, then 4
    character: {health: 8, damage: 10}
    expect: {health_wounded: 2, health_damaged: 6, wound_penalty: 2}
