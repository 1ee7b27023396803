# Every word that gmfolio itself prints. A game's own words are in its files.
#
# {name} stands for a value. Where a message shows **bold** or ~small~, it may use them.
# A list holds one wording for each plural form; plural_form picks one for the {count}, as in gettext.
language: en
plural_form: n != 1

# Laid over base.yaml, so it is written as in a game's file.
every_game:
  options:
    diagonal: {label: Squares for a diagonal step, assumed: a diagonal step is one square}
    cut_corners: {label: A wall's corner may be cut, assumed: nobody cuts a wall's corner}
    through_foes: {label: Moving through a foe is allowed, assumed: nobody passes through a foe}
    rough_cost: {label: Squares to enter rough ground, assumed: rough ground costs double}
    cover_cost: {label: Squares to enter cover, assumed: entering cover costs double}
    doors_open: {label: Doors are open, assumed: doors are open}
    ambush_round: {label: In round one the ambushers act, assumed: ambushers all go first in round one}
  fields:
    damage: {label: Damage}
  lists:
    features:
      label: Features
      fields: {uses: {label: Uses}}
    gear:
      label: Gear
      fields: {count: {label: Count}, uses: {label: Uses}}
  layout:
    subtitle: "[Played by {player}]"
    blank_subtitle: [Player]

messages:
  game:
    initiative: Initiative
    modifier: "{stat} modifier"
    name: Name
    square: Square
    text: Text

  list:
    and: "{most} and {last}"
    or: "{most} or {last}"
    then: ", then "
    both: " & "

  # For shortening names: words that come before one, words after which the rest can go, and words for many creatures
  names:
    titles: >-
      the a an old young big little brother sister father mother aunt uncle granny sir dame lord lady king queen prince
      princess baron baroness count countess duke duchess master mistress mr mrs ms miss dr doc doctor professor deacon
      reverend abbot elder saint captain commander colonel major general lieutenant sergeant corporal private
      specialist ranger marshal sheriff deputy agent inspector constable reeve chief
    links: the of from
    crowds: swarm pack horde band
  value:
    "yes": "yes"
    "no": "no"
    none: none
    range: "{lowest} to {highest}"
    squares: sq

  mixed_dice:
    best: ["best of {rolls}", "best {count} of {rolls}"]
    worst: ["worst of {rolls}", "worst {count} of {rolls}"]

  # How a figure was worked out. {0}, {1} and {2} are a function's arguments.
  working:
    as_stated: as stated
    at_least: "{figure}, at least {bound}"
    at_most: "{figure}, at most {bound}"
    average: average of {0}
    average_above: average of {0} above {1}
    band: "{band} at {figure}"
    by: "{item}: {figure}"
    chance: "{1} or more from {0}"
    chance_under: "{1} or less from {0}"
    conditions: conditions {amount}
    higher: higher of {figures}
    highest: highest of {figures}
    hits: "{0} d{1} hitting on {2}+"
    hits_with_dice: "{0} × {1} hitting on {2}+"
    instead_of: "{why}, instead of {figure}"
    lower: lower of {figures}
    lowest: lowest of {figures}
    modulo: mod
    not: not {figure}
    overridden: overridden
    rolled: rolled {total} on {dice}
    rounded_down: "{figure}, rounded down"
    rounded_nearest: "{figure}, rounded"
    rounded_up: "{figure}, rounded up"
    size: size of {0}
    stepped: "{figure}, stepped by {item}"
    successes: successes in {0} tries
    symbols: "{2} on {0} dice"

  # A formula in words, where the above do not serve
  formula:
    choice: "{then} if {test}; otherwise {otherwise}"
    whether: whether {test}
    and: " and "
    or: " or "
    is: "{one} is {other}"
    is_not: "{one} is not {other}"
    under: "{one} is under {other}"
    over: "{one} is over {other}"
    at_most: "{one} is at most {other}"
    at_least: "{one} is at least {other}"
    dice: "{count} × d{sides}"
    die: "{figure} die"
    looked_up: "{table} for {figures}"
    their_own: the figure on their sheet

  footnote:
    assumed: "Assumed: {notes}"
    house_rule: "House rule: {notes}"
    overridden: "Overridden: {notes}"
    option: "{label}: {value}"
    override: "{owner}'s {label} is {value}"
    override_why: "{owner}'s {label} is {value} ({why})"
    override_instead: "{owner}'s {label} is {value}, instead of {instead_of}"
    override_instead_why: "{owner}'s {label} is {value}, instead of {instead_of} ({why})"
    on_the_screen: see the GM screen
    elsewhere: † See the footnotes on the sheets and screen.

  page:
    continued: " (continued)"
    footer: "{game} · seed {seed}"
    gm_only: GM only
    notes: Notes

  document:
    blank_sheet: Blank sheet
    cards: Cards
    character_sheet: Character sheet
    cover: Cover
    deck: Initiative deck
    deck_to_draw: Deck, for drawing turns
    tokens_to_draw: Tokens, for drawing turns
    fight_sheet: Fight sheet
    foe_sheet: Foe sheet
    grid: Blank grid
    handouts_and_tents: Handouts and tents
    hidden: Hidden tents and tokens
    hidden_with_map: Hidden pieces and parts of the map
    to_be_found: Things to be found
    map_and_tokens: Map, tokens and ruler
    handouts: Handouts and cards
    packets: Packet
    variants: Every variant
    booklet: Booklet
    poster: Poster
    scene_key: Key
    adventure: Adventure
    screen: GM screen
    off_script: Off script
    sessions: Whole night
    session_at_table: Whole night, table {number}
    new: What is not yet printed
    tents: Tents
    tokens: Tokens and ruler

  # The kinds of piece in a print job
  piece:
    adventures: Adventure
    scene_keys: Key
    fight_sheets: Fight sheet
    brief_fights: Brief fights
    screen: GM screen
    off_script: Off script
    maps: Map
    secret_maps: Behind secret doors
    blank_tiles: Blank grid
    party_cards: The party's initiative cards
    initiative_cards: Initiative cards
    item_cards: Cards
    portrait_cards: Cards of people
    spare_cards: Spare orders
    slip: After the night
    handouts: Handouts
    tents: Tents
    tokens: Tokens
    ruler: Range ruler
    chits: For drawing turns

  # What a print job adds to its pages and pieces
  stamp:
    page: page {page}
    on_page: "page\xa0{page}"
    table_and_page: table {table} · page {page}
    table: Table {table}
    table_on_a_token: T{table}
    cut_outs: Cut-outs

  reader:
    gm: The GM
    gm_to_cut: The GM cuts
    player: "{character}'s player"
    table: The table

  handling:
    cards: Cut along the lines
    screen: Fold each sheet on the dots, print inwards, and stand it up
    screen_on_one_side: Fold on the dots, print inwards. The players' side is at the end of screen.pdf
    secret_maps: Cut out, and lay on the map when the door is found
    spread: Lay them side by side
    handouts_in_a_job: Cut on the dashes, and hand over when found
    tents_in_a_job: Fold on the dots, and hang on the screen
    tokens_in_a_job: Cut out, and fold any standees on the dots
    ruler_in_a_job: Tape the strips end to end
    chits_in_a_job: Cut along the lines, and shuffle
    slip_in_a_job: Fill in as the night ends
    tiles: Trim, and tape edge to edge

  slip:
    title: "After “{night}”"
    purpose: Fill this in before you pack up, and copy it into the form on the front page.
    cleared: Cleared
    afterwards: Afterwards
    each: "{name} each"
    rest: Rest
    no_rest: None
    who: Who
    of: "of\u00a0{most}"
    left_of: "left\u00a0of\u00a0{most}"
    in_no_room: Other fights
    was: "was\u00a0{amount}"
    used: Tick what is used
    level_up: Level up
    found: Found
    what: What
    anything_else: Anything else
    taken_by: Taken by

  side:
    party: party
    allies: allies
    foes: foes

  track:
    of: " of {length}"
    of_marked: " of {length}, {marked} marked"
    of_marks: " of {length}, {marks}"
    nth: "{number} of {length}"
    unmarked: unmarked
    now: Now
    left: "**{left}** ~left~"

  stats:
    modifier: mod

  rounds:
    round: Round
    arrives: Arrives
    happens: Happens

  events:
    every_round: each round
    in_full: "**{name}** ~{timing}.~ {text}"
    in_rounds: ["in round {rounds}", "in rounds {rounds}"]
    and_every: ["{rounds} and each after it", "{rounds}, and every {count} after that"]

  bands:
    up_to: up to {limit}
    from: from {limit}
    beyond: beyond that
    otherwise: otherwise

  private:
    heading: For the GM
    item_secret: "**Secret, {item}.** {text}"
    loot: "**Loot.** {text}"
    morale: "**Morale.** {text}"
    notes: "**Notes.** {text}"
    secret: "**Secret.** {text}"
    tactics: "**Tactics.** {text}"

  # In place of a letter's name, which is for the GM alone
  handout:
    letter: Letter
    numbered_letter: Letter {number}

  loot:
    by_result: Loot, by the roll to search
    carrier: on {name}
    found: Found
    rolled: Loot, pre-rolled

  fight:
    variant: "{name}, variant {number}"
    of_foes: "{name}: {foes}"
    party: A party of {players}
    party_and_allies: ["A party of {players}, with 1 ally", "A party of {players}, with {count} allies"]
    foes: ["{count} foe", "{count} foes"]
    against: "{one} against {other}"
    allies_against: "{one}, against {other}"
    house_rules: "**House rules for this fight.** {text}"
    stat_blocks: Stat blocks
    letters: "{first} to {last}"
    attacking: "{side} attacking"
    attack: "{attack}: {targets}."
    targets: "{names} {result}"
    every_enemy: at anyone,
    target: At
    no_attacks: "{side}: nobody."
    at_table: "{name}, table {number}"
    facing_title: "{name}: foes"
    plan: "**Plan.** {text}"
    traps: ["**Trap** at {text}.", "**Traps** at {text}."]
    party_notes: The party, in this fight
    secrets: Hazards and secrets

  brief:
    in_full: "~In\xa0full:~\xa0{place}"
    below: below
    version: version {number}
  variants:
    title: "{number}. {foes}"
    count: ["{count} variant", "{count} variants"]
    roll: Roll a {die}
    number: variant {number}
  followers:
    forms: Forms
    companions: Companions
    as: As {name}

  difficulty:
    over: over {level}
    under: under {level}
    multiplied: "{cost} × {times} = {weight}"
    source: "{budgets} ({source})"
    level: Difficulty
    players: ["With {count} player", "With {count} players"]
    award: Each earns
    for_others: "({others}):"
    for_players: ["{level} for {count} player", "{level} for {count} players"]
    for_so_many: "{level} for {count}"
    each: "{share} each"
    budgets: "{cost} against budgets of {budgets}"
    unknown: "**Difficulty **{box}~ A figure that it needs was not entered.~"

  forecast:
    wins: The party wins
    in_ten: "{count} in 10"
    nearly_ten: nearly 10 in 10
    under_one: under 1 in 10
    lasts: It lasts about
    rounds: ["{count} round", "{count} rounds"]
    dropping: Chance of dropping
    drops: "**{share}%**\u00a0{name}"
    in_words: "The party wins **{chance}**, in about **{length}**. Chance of dropping: {dropping}."
    changes_in_words: "**To adjust.** {changes}."
    to_adjust: To adjust
    adjusted: "{change}: **{chance}**"
    still: "{change}: **still {chance}**"
    change:
      fewer: ["Remove one {name}", "Remove {name} ×{count}"]
      more: ["Add one {name}", "Add {name} ×{count}"]
      without: Remove {name}
      health: "{name} with {health} {track}"
    in_this_order: "Forecast from {runs} plain fights in this order, at today's health."
    in_fresh_orders: "Forecast from {runs} plain fights in fresh orders, at today's health."
    unfinished: "In {share}% neither side can finish the other, which is no win."
    not_counted:
      foes: "Not counted for the foes: {names}."
      party: "Not counted for the party: {names}."
      both: "Not counted for the foes: {foes}. For the party: {party}."
    and_more: "{names} and {count} more"
    no_attack: "{name} (no attack)"
    against: "{attack} against {name}"
    brief:
      safe: safe
      safe_but: safe but for {name}
      drops: someone drops {chance}
      wins: party wins {chance}
      without: "The forecast leaves out {names}."
    none: "**No forecast.** {why}"
    on_its_way: The forecast is being worked out, and will be here in a moment.
    too_many: There are more than {count} combatants.
    too_much: "{name} has too many things to count."
    mostly:
      foes: "Most of what the foes can do has no figures to count, such as {names}."
      party: "Most of what the party can do has no figures to count, such as {names}."
    unarmed: "No attack with figures is entered for {names}."
    no_figure: "A figure that it needs, such as health, is not entered for {name}."
    no_odds: "The odds of {attack} against {name} need a figure that is not entered."
    no_speed: "The sides start apart, and {name} has no speed; enter one."
    no_moves: The sides start apart, and the game's combat has no moves.
    no_order: A figure that the turn order needs is not entered.
    not_known: A figure that it needs is not entered.
    stalemate: Too often, neither side can finish the other with what is counted.
    night:
      all: "**With no rest,** the chance of winning all {count} fights is **{chance}**."
      both: "**With no rest,** the chance of winning both fights is **{chance}**."
      some: "**With no rest,** the chance of winning as far as {name} is **{chance}**; it cannot be told further."
      health: The party then has {share}% of its health.
      worn: Half of its health is gone after {name}.
      worst: It is likeliest to fall at {name}.

  off_script:
    place: "Met in: {habitats}."
    numbers: ["× is how many make such a fight for one player.", "× is how many make such a fight for these {count} players."]
    listed: Listed {note}.
    spares: Spare initiative
    foe_rolls: "~Foes roll, before their bonus:~ {rolls}"
    names: "**Names.** {text}"

  roster:
    who: Who
    uses_and_conditions: Uses and conditions
    shares_turn: with
    again: again
    with: with {name}
    in_group: in {group}
    hidden: hidden
    arrives: arrives in round {round}
    at: at {square}
    not_placed: not placed
    squeezed: squeezed
    ally: ally
    morale: ["~Morale: ~{text}", "~Morale of each: ~{text}"]

  turns:
    rolled_heading: Turn order, pre-rolled
    drawn_heading: Turn order, pre-dealt
    by_round: Turn order by round
    fixed_heading: Turn order
    awarded_heading: Who is here
    after_ambush_heading: Turn order from round 2
    ambush_heading: "Round 1: ambush"
    sprung_by: "**Ambush.** Sprung by {text}."
    round_boxes: "**Round **{boxes}"
    ties_as_printed: Ties are settled in the order printed.
    tie_at_once: "{names} tie, and act at once."
    together: "Those who share a turn: {how}."
    at_once: "at\xa0once"
    advantage: "{roll}\xa0adv."
    disadvantage: "{roll}\xa0disadv."
    in_pass: " in pass {number}"
    pass: "pass\xa0{number}"
    turn: "Turn\xa0{number}"
    further_rounds: Each further combat has its order on a card.
    nobody: nobody
    ambush_in_round_one: Round 1 is the ambush.
    own_draws: "**Draw at the table.** {text}"
    players_roll_each_round: The players roll their own.
    ties_in_round: "**Ties in round {round}.** {text}"
    players_roll: The players roll their own; number everyone by total, {first}.
    ties_by_figures: "Ties: higher {figures}."
    further_orders: A spare card has a fresh order for each further combat.
    first_round: "**Round 1.** {text}"
    ambush_round: "**Round 1: ambush.** {text}"
    later_rounds: "**From round 2.** {text}"
    order: "**Order.** {text}"
    numbered_round: "**Round\xa0{number}.** {text}"
    rule_for_everyone: "Everyone goes by {sum}, {first}. Ties: {ties}."
    rule_for_sides: "Each side goes by {sum}, {first}. Ties: {ties}."
    rolled_by_everyone: "Everyone rolls {sum}, {first}. Ties: {ties}."
    rolled_by_sides: "Each side rolls {sum}, {first}. Ties: {ties}."
    held_by: starts with {names}.
    rule_awarded: The GM awards it.
    higher: higher {figure}
    rule_each_round: The order is new each round.
    rule_turns: "Each has as many turns in a round as this gives: {turns}."
    rule_passes: "Each acts in as many passes through the order as this gives: {passes}."
    rule_pass_cost: After each pass, take {cost} off every total; whoever is still above 0 acts again.
    highest_first: highest first
    lowest_first: lowest first
    last_tie_gm: the GM's call
    last_tie_random: at random
    last_tie_simultaneous: they act at once

  # Initiative by cards
  cards:
    jack: J
    queen: Q
    king: K
    ace: A
    joker: Joker
    joker_text: "Joker: {text}."
    turns: ["{count} turn", "{count} turns"]
    best_of: best of {draws} cards
    worst_of: worst of {draws} cards
    redraws: redraws a {cards}
    rule_for_everyone: Deal a card to each, or to each group, from a deck of {cards}.
    rule_for_sides: Deal a card to each side, from a deck of {cards}.
    rule_joker: A Joker goes first.
    rule_order: Turns go from {first} to {last}.
    rule_with_suits: Turns go from {first} to {last}, and ties by {suits}.
    rule_draws: Some draw more than one card, and keep one.
    shuffle_each_round: Shuffle after each round.
    shuffle_after_a_joker: Shuffle after a round that dealt a Joker.

  bag:
    tokens: ["{count} token", "{count} tokens"]
    end_of_round: End of round
    key: Each round stops where the end-of-round token came out.
    rule: Draw tokens from the bag one by one; each is a turn for its owner. When it is empty, put them all back.
    rule_with_an_end: >-
      Draw tokens from the bag one by one; each is a turn for its owner. When the end-of-round token comes out, put them
      all back.

  deck:
    turn: Turn
    fight: In
    shares_turn: "Shares this turn: {how}."
    at_once: Acts at once with the next card.
    again: "**Acts again** at {places}"
    after_ambush: Then go by the cards' numbers.
    order: Order {number}
    order_advice: For a new combat. Use once.
    from_round: " from round {round}"
    spare: Spare order {number}
    spare_advice: For an unplanned fight. Use once.
    foe_rolls: Rolls for foes
    each_roll: Each is {dice}.
    each_roll_with_bonus: Each is {dice}; add the foe's bonus.
    shared: " shared"
    named_on_stat_block: "**See its stat block** for {names}."
    rest_on_stat_block: "**See its stat block** for the rest."
    named_on_sheet: "**See their sheet** for {names}."
    rest_on_sheet: "**See their sheet** for the rest."
    continued: Continued, card {number}
    footer: initiative deck
    items_footer: cards
    backs_footer: backs

  opening:
    distance: "**Opening distance.** {text}"
    rolled: ", rolled on {dice} {unit}"
    as_placed: " on this map, in place of {distance}"
    positions: Where they stand
    scale: " 1 square = {length}"
    distances: Opening distances
    in_squares: " in squares"
    cover: cover
    blocked: "no\xa0sight"
    assumed_distance: distance is between the nearest squares
    assumed_sight: sight is from centre to centre of any squares
    assumed_water: water is rough ground
    assumed_flight: a flier passes over rough ground and water
    assumed_fit: a big creature goes only where it fits
  first_turn:
    heading: Their first turn
    can: Can
    now: "{attacks} at {names}"
    moving: "move, then {attacks} at {names}"
    now_or_moving: "{attacks} at {now}; or move, then at {later}"
    perhaps: "{attacks}, if in range"
    in_cover: ["{names} has cover", "{names} have cover"]
    or: or {text}
    else: "; or "
    anyone: anyone
    anyone_but: anyone but {name}
    the_rest: anyone else
    too_far: reach nobody
    speed_unknown: move as far as you rule
    later: ", so no {attack} this turn"
    on_arrival: "in round {round}: {text}"
  map:
    wall: wall
    cover: cover
    rough: rough ground
    water: water
    door: door
    secret_door: secret door
    window: window
    stairs: stairs
    trap: trap
    unseen: not yet seen
    tile: tile {number} of {total}
    join: to tile {number}
    behind: Behind {square}
    each_square: each square {check}
    check_inch: must measure 1 inch; if not, print at 100%
    check_25mm: must measure 25 mm; if not, print at 100%

  scene:
    rooms: ["{count} room", "{count} rooms"]
    people: ["{count} person", "{count} people"]
    shops: ["{count} shop", "{count} shops"]
    fights: ["{count} fight", "{count} fights"]
    scale: 1 square = {length}
    two_scales: 1 square of the map = {length}, but in fights 1 sq = {in_fights}
    room: Room {number}
    here: "**Here.** {text}"
    cleared: "**{name}** is cleared."
    fight: "**Fight.** {name}, {where}"
    fight_against: "**Fight.** {name}: {foes}, {where}"
    on_its_sheet: on its own sheet
    hazard: Hazard
    hazard_at: "**{name}** at {squares}."
    clocks: [Clock, Clocks]
    slices: ["{count} slice", "{count} slices"]

  adventure:
    contents: Contents
    creatures: Creatures
    stat_block: stats page {page}
    break: "·\u00a0\u00a0\u00a0·\u00a0\u00a0\u00a0·"
    handout: Handout
    has_a_copy: to hand over, from the players' pages
    changed_figures: "**Go by the text** where it differs from these figures: {text}."
    also_named: "**Not in this box,** though the text names them: {text}."

  exit:
    north: north
    east: east
    south: south
    west: west
    to: "{direction} to {rooms}"
    outside: "{direction} to the outside"
    secretly_to: "{lead} (and by a secret door to {rooms})"
    door: ["Door {leads}.", "Doors {leads}."]
    passage: ["Open {leads}.", "Open {leads}."]
    secret_door: ["**Secret door** {leads}.", "**Secret doors** {leads}."]
    stairs: Stairs at {squares}.

  person:
    known_as: known as {name}
    in_rooms: ["room {rooms}", "rooms {rooms}"]
    manner: "**Manner.** {text}"
    wants: "**Wants.** {text}"
    knows: "**Knows.** {text}"
    figures: as {name}
    card_back: Met

  shop:
    ware: For sale
    price: Price
    stock: In stock
    hidden: not on the price list
    sold_out: sold out

  table:
    die: d{sides}
    again: Roll again
    inner: "{name}, on {faces}"
    roll_on: Roll on {name}
    rolls_on: Roll {times} times on {name}
    results: "~Pre-rolled~ {text}"
    nothing: nothing

  cut_out:
    tents: "Tents: cut on the dashes, fold on the dots"
    tokens: Tokens
    standees: "Standees: cut on the dashes, fold on the dots"
    chits: For drawing turns
    ruler: "Range ruler: tape the strips end to end"

  screen:
    party: The party
    track_now: "{track} now"
    secrets: For your eyes only
    fights: Tonight's fights
    programme: Tonight, in order
    people: "**People** {text}"
    see_key: See its key.
    against: "**Against** {text}"
    wanderers: Foes in the tables
    formulas: Formulas
    rulings: Assumptions and house rules
    house_rules: "**† House rule:** {text}."
    assumed: "**† Assumed:** {text}."
    conditions: Conditions
    inflicted_by: " from {names}"
    named_by: " see {names}"

  cover:
    size: ["One print job of {count} page", "One print job of {count} pages"]
    size_of_new: ["What is not yet printed: {count} page", "What is not yet printed: {count} pages"]
    nothing_new: All of this night is on paper already, so there is nothing to print.
    empty: Everything is left out of this job, so there is nothing to print.
    unseen: "**Keep out of sight until they appear:** the pieces for {text}."
    printing: Printing
    a4: A4
    letter: Letter
    one_side: Print at 100% (actual size, not fit to page) on {paper} paper, on one side only.
    both_sides: Print at 100% (actual size, not fit to page) on {paper} paper, on both sides, flipping on the {edge}.
    in_two_runs: >-
      Print at 100% (actual size, not fit to page) on {paper} paper, in two runs: **pages 1–{last} on both sides**,
      flipping on the {edge}, and then **{rest} on one side only**.
    long_edge: long edge
    short_edge: short edge
    booklet: >-
      Print at 100% (actual size, not fit to page) on {paper} paper, on both sides, flipping on the short edge. Fold the
      stack in half, and staple it on the fold. The screen, sheets, maps and cards are in the night's own PDF.
    take_out: Take out the pages for the GM, and cut the shared sheets yourself, before you hand the rest round.
    contents: What goes where
    pages: Pages
    what: What
    reader: For
    handling: To do

  shop_note:
    title: For the copy shop
    actual_size: Please print every file at 100% (actual size). Do not fit, shrink or enlarge it.
    file: File
    paper: Paper
    sides: Sides
    plain-paper: "{paper} plain paper"
    card-stock: "{paper} card stock, 200 to 250 g/m² (74 to 92 lb cover)"
    poster: One matt sheet of at least {size}
    size: "{0} × {1} mm ({2} × {3} in)"
    one_side: one side only
    both_sides_long: both sides, flipping on the long edge
    both_sides_short: both sides, flipping on the short edge
    mixed: "1–{last} on {both}; {rest} on one side only"
    colour: In colour.
    black: In black and white.
    finishing: One copy of each, with no cutting or binding. Pages are counted from each file's first, whatever is printed on them.
    pages: ["page {pages}", "pages {pages}"]
    for_the_gm: Before you order
    posters_are_extra: Posters cost more, and the other files have the same maps in pieces. Strike out any that you do not want.
    posters_replace: Posters cost more. Strike out any that you do not want. With all of them, leave out the same maps in pieces, which are in {file} at {pages}.
  # At the top of a page on a screen
  links:
    index: All pages
    pdf: PDF to print
    to_send: File to send

  # What gmfolio serve adds to a page
  preview:
    current: Up to date
    warned: ["Built, but see {count} warning", "Built, but see {count} warnings"]
    working: Updating…
    stale: "Not updated: something needs mending"
    stopped: The preview has stopped. Open the campaign again.
    see_the_index: This page may be out of date. The front page says why.
    being_built: gmfolio is making your pages, and will show them here. The first time can take a minute or two.
    not_built: There is no such page yet.
    withheld: This file would be old, so it is held back. The new one will open here once the problem is mended.
    forbidden: That request did not come from one of gmfolio's own pages, so nothing was done.
    too_large: That is too large, so nothing was changed. The limit is {limit} MB.
    failed: That did not work, and nothing was changed.
    front_page: Front page
    back: Back to the front page
    edit_as_text: Edit as text
    go_to_line: Go to line {line}

  desk:
    save: Save
    save_and_edit: Save, and edit as text
    see_the_changes: See what it changes
    cancel: Cancel
    saved: Saved
    files: ["{count} file", "{count} files"]
    lines_in: ["{count} line in {files}", "{count} lines in {files}"]
    will_change: Saving changes {what}
    changed: Changed {what}
    and_more: …and {count} more.
    undo: Undo the last change
    undone: Put {files} back as before.
    another_change: There has been another change since that page was shown. Look at the front page, and undo from there.
    not_saved: Nothing was saved. The reason is in red, beside its field.
    changed_meanwhile: >-
      Something else has changed {files} since you opened this form, so nothing was saved. What you typed is kept. Look
      at the lines below that it would change, and save again if that is right.
    not_content: "{file} is not for the browser to change."
    refused: Nothing was changed
    is_kept: What you typed is kept in this page.
    try_again: Try again
    in_the_boxes: Anything that it asks for can go in this entry's boxes.
    started_again: gmfolio has been started again since that page was shown.
    no_such_file: The campaign has no such file that can be changed here.
    too_long: This is too long. The limit is {limit} MB.
    needs_a_campaign: This form needs a campaign.yaml that names a game.
    needs_a_night: This form is for a night that is still to be played.
    needs_a_character: This form is for a player's character.
    needs_a_name: Give it a name.
    name_is_taken: There is a file of that name already. Choose another.
    name: Name

    waiting:
      working: Its pages are being made, and will show here.
      stale: It cannot be printed until the problem above is mended.
      current: Its pages have not been built.
    opened: You opened the PDF of {night} on {day} at {time}.
    i_printed_it: I printed it
    opened_again: That job has been opened again since the page was shown. Look at the front page, and say so there.
    recorded: That version is recorded as printed, so a night can now leave out what you have.
    add_a_fight: Add a fight
    who_and_what: Who plays, and what
    no_next_night: No night is planned
    plan_a_night: Plan the next night
    no_night_advice: Print at 100% (actual size). To print a whole evening at once, plan a night.
    prepare: Prepare
    new_fight: A new fight
    new_night: A new night
    new_character: A new character
    change_a_character: "Change a character:"
    own_index: The front page from your own template
    choose_a_file: Choose a file to edit beside its page.
    other_files: Other files
    its_page: The page that this file makes

    share: Left empty, it is {share}, from the fights that are ticked.
    no_share: The rules give no figure for some of those foes, so type one.
    as_it_ended: As the night ended, before the rest. Tick what is used.
    nth_used: Box {number} is used
    no_new_level: No new level
    level_in: Level up as {name}
    nobody: Nobody
    shared_out: Shared out
    other_find: Anything else, such as 2 ropes
    needs_a_taker: Choose who took it.

    search: Search the bestiary
    habitat: Habitat
    anywhere: Anywhere
    any: any
    lowest: Lowest {name}
    highest: Highest {name}
    add: Add
    add_one: Add {name}
    one_more: One more {name}
    one_fewer: One fewer {name}
    how_many: "{name}: how many"
    none_found: Nothing else matches.
    no_creatures: This campaign has no foes yet. Import some on the front page, or write a file in foes/.
    more_found: …and {count} more. Type part of a name to find one.
    someone_drops: Someone drops
    no_forecast: "No forecast. {why}"
    rough_forecast: This is in any order, from close up. The fight's sheet will go by the order that it prints.
    needs_a_foe: Add at least one creature.
    players: Players
    fights_name: Left empty, it is named after its foes.
    night: Night
    no_night: None for now
    read_aloud: Read aloud
    tactics: Tactics
    add_to_the_night: Add to the night
    added_to: Added to {night}.

    date: Date
    date_advice: Nights are in the order of their dates, and then of their files' names.
    comes_before: It comes before {night}. For another order, give them both dates.
    who_plays: Who plays
    who_is_away: Untick whoever is away.
    is_usual: Make these the usual party, which a new night starts with
    away: "Away on this night: {names}."
    what_it_holds: What it holds
    order_advice: Tick each, and number them if they should come in another order.
    order: order
    order_of: "{name}: order"
    parts_of: Only some parts of {name}
    fights_come_later: For a new fight, save the night and then choose Add a fight.

    character_advice: Whatever you leave empty is worked out, or prints as a box. To drop an entry, rub out its name.
    player: Played by
    stats: Stats
    as_they_stand: As they stand now
    such_as: Such as {example}
    add_an_entry: Add…
    details: Details
    notes: Notes
    on_their_sheet: On their sheet
    secret: For the GM alone
    everything_else: Everything else that the game has
    joins: Joins the party, from the next night on

    import: Bring in a file
    import_advice: Drop a character, a bestiary or a spreadsheet anywhere on this page. For an adventure, say so here first.
    import_kind: What it is
    import_as:
      auto: Characters or foes, as the file says
      character: Players' characters
      foe: Foes
      adventure: An adventure in Markdown
    import_again: Update what is there
    import_files: Files to bring in
    import_button: Bring it in
    needs_a_file: Choose from 1 to {most} files.
    imported: "{imported} imported, {skipped} skipped. To bring a new player to a night, tick them under Who plays."
    nothing_imported: Nothing was imported. If it is an adventure, or a new version of something, say so above the button.
    not_an_adventure: "{file} is not a Markdown file of at most {limit} MB."
    adventure_is_there: The campaign has {file} already. To replace it, tick Update what is there.
    adventure_added: To play it, tick it in a night.

  index:
    is_the_gms: This page is for the GM. It shows your fights and their secrets.
    nights_advice: Each night is one PDF that holds everything for it. Print it at 100% (actual size).
    print_night: Print this night
    print_new: Print what is new
    print_all: All of it
    all_printed: All of it is on paper already.
    next_night: Next night
    played: ["{count} night played", "{count} nights played"]
    no_paper_kept: It was played before these pages were made, so there is no paper for it here.
    cleared: Fights that are cleared
    job_advice: Print at 100%. Its cover says what to hand out and what to cut.
    no_job: Its PDF has not been built. gmfolio doctor says whether this computer can make PDFs.
    picture_of_night: Some of the pages of {night}
    for_the_shop: "For a copy shop:"
    shop_files: {note: the note, plain-paper: plain paper, card-stock: card stock}
    poster: poster of {name}
    see_parts: See what is in it
    count_of_characters: ["{count} character", "{count} characters"]
    count_of_adventures: ["{count} adventure", "{count} adventures"]
    count_of_scenes: ["{count} scene", "{count} scenes"]
    count_of_encounters: ["{count} encounter", "{count} encounters"]
    tables: ["{count} table", "{count} tables, each with its own rolls"]
    parts: Single pages
    parts_advice: To read on a screen, or to print one again. A night's PDF already holds all of its pages.
    no_night: "Print at 100% (actual size). To print a whole evening at once, add a night: gmfolio new session NAME"
    in_no_night: Not in a night
    originals: Originals that a night has changed
    originals_advice: A night with its own party, seed or settings prints its own copy of these. To play it, use the copies above.
    everything: Everything
    empty: There is nothing to print yet.
    programme: Scenes and encounters, in the order of play
    all_night: For the whole night
    gm_only: GM only
    safe: Safe to show
    page_count: ["{count} page", "{count} pages"]
    pdf: ["PDF, {count} page", "PDF, {count} pages"]
    sessions: Game nights
    screen: GM screen
    characters: Characters
    foes: Foes
    adventures: Adventures
    scenes: Scenes
    encounters: Encounters
    blank: Blank sheets
