# How Improved Initiative's stat blocks become gmfolio's YAML. See docs/development/importers.md for the notation. The
# keys are those of its StatBlock type (github.com/cynicaloptimist/improved-initiative).
name: Improved Initiative
game: 5e
reader: improved_initiative
described: Improved Initiative
unreported: [Id, Path, Version, Source, ImageURL, LastUpdateMs, Name]

entries:
  - when: "'Abilities' in e and 'HP' in e and 'AC' in e"
    let:
      speed: e.Speed | words
      senses: e.Senses | words
      kind: e.Type | words | without(',[^,()]*$')
      hp_note: e.HP.Notes | words | without('^[(]1d1[+]0[)]$') # which the editor starts with
      dice: hp_note | find('^\\(?(\\d+d\\d+[-+−\\dd ]*)\\)?$')
      roll: e.InitiativeSpecialRoll | words | replace('-', ' ') or ('advantage' if e.InitiativeAdvantage)
    fields:
      name: e.Name | words
      is_player: e.Player == 'player'
      size: kind | find('^((?:tiny|small|medium|large|huge|gargantuan)(?:[ ]or \\w+)?)\\b') | capitalize
      type: kind | without('^(tiny|small|medium|large|huge|gargantuan)( or \\w+)?\\b| *\\(.*\\)$')
      subtype: kind | find('\\((.*)\\)$')
      alignment: e.Type | words | find(',([^,()]*)$')
      # For a player's character it holds the level.
      cr: e.Challenge | words | without('\\(.*') | fraction if e.Player != 'player'
      level: e.Challenge | words if e.Player == 'player'
      stats: {each: e.Abilities | pairs, key: "x[0] | upper", value: "x[1]"}
      ac: e.AC.Value
      ac_note: e.AC.Notes | words | find('^\\((.*)\\)$') or e.AC.Notes | words
      hp: e.HP.Value
      hit_dice: dice
      # The modifier is what it has on top of its DEX.
      initiative: (e.Abilities.Dex | int - 10) // 2 + e.InitiativeModifier | int if e.InitiativeModifier
      speeds: {include: speeds}
      saves:
        each: e.Saves
        key: x.Name | find('^(str|dex|con|int|wis|cha)') | upper or x.Name
        value: x.Modifier
      skills: {each: e.Skills, key: x.Name, value: x.Modifier}
      senses: {include: senses}
      languages: e.Languages | words
      vulnerabilities: e.DamageVulnerabilities | words
      resistances: e.DamageResistances | words
      immunities: e.DamageImmunities | words
      condition_immunities: e.ConditionImmunities | words
      traits:
        - each: "[roll] if roll"
          value: {name: "'Initiative'", text: "x | capitalize ~ '.'"}
        - each: e.Traits
          value: &ability
            name: (x.Name or 'Note') ~ (' (' ~ x.Usage ~ ')' if x.Usage else '')
            text: x.Content
      actions: {each: e.Actions, value: *ability}
      bonus_actions: {each: e.BonusActions, value: *ability}
      reactions: {each: e.Reactions, value: *ability}
      legendary_actions:
        - {each: e.LegendaryActions, value: *ability}
        - each: e.MythicActions
          value: {name: "x.Name ~ ' (mythic)'", text: x.Content}
      notes: "[e.Description, e.Notes, 'Hit points: ' ~ hp_note if hp_note and not dice] | select | join('\\n\\n')"
