# How github.com/5e-bits/5e-database's JSON becomes gmfolio's YAML. See docs/development.md for the notation.
name: 5e-database
game: 5e
reads: json
unreported: [index, url] # inside other fields, where they only repeat a name

entries:
  - when: "'hit_points' in e or 'challenge_rating' in e"
    let:
      casting: e.special_abilities | selectattr('spellcasting') | map(attribute='spellcasting') | list | last
    fields:
      name: e.name
      size: e.size
      type: e.type
      subtype: e.subtype
      alignment: e.alignment
      cr: e.challenge_rating | fraction
      xp: e.xp
      proficiency_bonus: e.proficiency_bonus
      stats: {STR: e.strength, DEX: e.dexterity, CON: e.constitution, INT: e.intelligence, WIS: e.wisdom, CHA: e.charisma}
      ac: e.armor_class if e.armor_class is number else e.armor_class[0].value
      ac_note:
        each: e.armor_class
        joined: "; "
        value: >-
          (x.value ~ (' while ' if x.condition else ' with ') if place else '')
          ~ (x.desc or x.armor | names | join(', ') or x.spell.name or x.condition.name
          or ('natural armor' if x.type == 'natural' else '')) | lower
      hp: e.hit_points
      hit_dice: "[e.hit_points_roll, e.hit_dice] | select | first"
      speed: e.speed.walk or 0
      fly: e.speed.fly
      swim: e.speed.swim
      climb: e.speed.climb
      burrow: e.speed.burrow
      hover: e.speed.hover
      saves:
        each: e.proficiencies
        where: "'Saving' in x.proficiency.name"
        key: "x.proficiency.name | find(': (.*)')"
        value: x.value
      skills:
        each: e.proficiencies
        where: "'Skill' in x.proficiency.name"
        key: "x.proficiency.name | find(': (.*)')"
        value: x.value
      passive_perception: e.senses.passive_perception
      senses:
        each: e.senses | pairs
        where: x[0] != 'passive_perception'
        joined: ", "
        value: x[0] ~ ' ' ~ x[1]
      languages: e.languages
      vulnerabilities: e.damage_vulnerabilities | names | join('; ')
      resistances: e.damage_resistances | names | join('; ')
      immunities: e.damage_immunities | names | join('; ')
      condition_immunities: e.condition_immunities | names | join(', ') | lower
      traits:
        each: e.special_abilities
        value: &ability
          name: >-
            x.name ~ (' (' ~ x.usage.times ~ '/Day)' if x.usage.type == 'per day'
            else ' (Recharge ' ~ x.usage.min_value ~ ('–6' if x.usage.min_value != 6 else '') ~ ')' if x.usage.dice
            else ' (Recharges after a ' ~ x.usage.rest_types | map('title') | join(' or ') ~ ' Rest)' if x.usage.rest_types
            else '')
          text: x.desc
      caster_level: casting.level
      spell_dc: casting.dc
      spell_attack: casting.modifier
      spells:
        each: e.special_abilities
        where: x.spellcasting
        value: x.spellcasting.spells | names
      actions: {each: e.actions, value: *ability}
      bonus_actions: {each: e.bonus_actions, value: *ability}
      reactions: {each: e.reactions, value: *ability}
      legendary_actions: {each: e.legendary_actions, value: *ability}
      notes: e.desc | paragraphs

  - when: "'casting_time' in e"
    list: spells
    let:
      # The data's own fields are incomplete, so each spell of SRD 5.1 has its figures in tables/srd-spells.yaml.
      checked: table('srd-spells')[e.name] if e.url is string and '/2024/' not in e.url
      growing: e.damage.damage_at_character_level | pairs | map('last') | list
      hurt: (e.damage.damage_at_slot_level | pairs | map('last') | list + growing) | first
      heal: e.heal_at_slot_level | pairs | map('last') | first
      given:
        attack: e.attack_type is string or e.desc | paragraphs | find('(?i)make a (?:melee|ranged) (spell) attack') is string
        save: >-
          e.dc.dc_type.name or (e.desc | paragraphs
          | find('(?i)(?:must (?:make|succeed on)|makes) an? (str|dex|con|int|wis|cha)[a-z]+ saving throw') | upper)
        damage: hurt | without(' *\\+ *MOD')
        type: e.damage.damage_type.name | lower
        healing: heal | without(' *\\+ *MOD')
        adds_stat: "'MOD' in hurt ~ heal"
        scales: growing | unique | list | length > 1
    fields:
      name: e.name
      level: e.level
      school: e.school.name | lower
      time: e.casting_time
      range: e.range
      components: e.components | join(', ') ~ (' (' ~ e.material ~ ')' if e.material else '')
      duration: e.duration
      concentration: e.concentration
      ritual: e.ritual
      classes: e.classes | names
      attack: (checked or given).attack
      save: (checked or given).save
      damage: (checked or given).damage
      type: (checked or given).type
      healing: (checked or given).healing
      adds_stat: (checked or given).adds_stat
      scales: (checked or given).scales
      extra_damage: checked.extra_damage
      extra_type: checked.extra_type
      beams: checked.beams
      times: checked.times
      times_per_level: checked.times_per_level
      per_level: checked.per_level
      levels_per_step: checked.levels_per_step
      summary: checked.summary
      upcast: checked.upcast
      text: e.desc | paragraphs
      higher_levels: e.higher_level | paragraphs

  - when: "'weapon_category' in e"
    list: weapons
    let:
      # These would otherwise replace the game's own entries, and lose what those have for the 2024 rules.
      is_known: >-
        e.name | lower in ['greatclub', 'light hammer', 'sickle', 'dart', 'sling', 'flail', 'halberd', 'lance', 'maul',
        'morningstar', 'pike', 'trident', 'war pick', 'whip', 'blowgun', 'crossbow, light', 'crossbow, hand', 'crossbow, heavy']
      varies: e.name | lower in ['lance', 'trident']
    fields:
      name: e.name
      use: e.name if is_known
      kind: e.weapon_range | lower
      weapon_category: e.weapon_category | lower
      damage: e.damage.damage_dice if not varies
      type: e.damage.damage_type.name | lower
      versatile: e.two_handed_damage.damage_dice if not varies
      properties: e.properties | names | map('lower') | list
      range: e.throw_range.normal or (e.range.normal if e.weapon_range == 'Ranged')
      long_range: e.throw_range.long or e.range.long
      text: e.special | paragraphs if not varies

  - when: "'armor_class' in e and e.armor_category != 'Shield'"
    list: armour
    fields:
      name: e.name
      base: e.armor_class.base
      max_dex: e.armor_class.max_bonus if e.armor_class.dex_bonus else 0
      strength: e.str_minimum or none
      stealth_disadvantage: e.stealth_disadvantage

  - when: "'equipment_category' in e"
    list: gear
    fields:
      name: e.name
      count: e.quantity
      text:
        each: "[e.desc | paragraphs] + e.contents | default([])"
        joined: "\n"
        value: x if x is string else x.quantity ~ ' × ' ~ x.item.name

  # Only the card has this text. The sheet keeps the one line that the game gives a feature.
  - when: "'/features/' in e.url ~ '' or '/traits/' in e.url ~ '' or '/feats/' in e.url ~ ''"
    list: features
    let:
      differs_by_class: e.name | find('^(Unarmored Defense|Timeless Body|Extra Attack|Expertise|Weapon Mastery|Channel Divinity(?!:))')
    fields:
      name: >-
        e.name | without('^(Fighting Style|Channel Divinity|Eldritch Invocation|Metamagic): | [(].*[)]$')
        ~ (' (' ~ e.class.name ~ ')' if differs_by_class else '')
      full_text: (e.desc or e.description) | paragraphs

  - when: "'/conditions/' in e.url ~ '' or ('desc' in e and e | length <= 4 and not e.url)"
    list: conditions
    fields:
      name: e.name
      text: e.desc | paragraphs
