# Features of a player's character that are passed over, since the sheet shows what they come to.
bookkeeping:
  - (.* )?Ability Score (Improvement|Increase)s?
  - Hit Points
  - Proficiencies
  - Equipment
  - Core \w+ Traits
  - Epic Boon
  - (Additional )?Fighting Style
  - Age|Alignment|Size|Speed|Languages?|Extra Language|Creature Type|Subrace
  - \w+ Subclass
  - Primal Path|Bard College|Divine Domain|Druid Circle|Monastic Tradition|Sacred Oath|Sorcerous Origin|Otherworldly Patron
  - (Martial|Ranger|Roguish) Archetype|Arcane Tradition|Artificer Specialist
# These may hold rules of their own in a class that the game does not know.
known_with_a_class:
  - Spellcasting|Pact Magic|Eldritch Invocations|Pact Boon|Expanded Spell List
  - (.* )?(Domain|Oath|Circle|Oath of .*|Fiend|Draconic) Spells
# A feature whose name may give the lineage.
lineage: Breath|Ancestry|Dragon|Lineage|Legacy|Elf|Gnome
# By edition, those for which the game's line only says that the rules are in another book.
without_a_line: {"2014": [Alert], "2024": []}
# A spreadsheet's row is a player's character if it fills one of the first of these keys, and none of the second.
marks_of_a_player: [player, class]
marks_of_a_foe: [cr, tactics, morale]
classes_whose_subclasses_prepare_spells: [Artificer, Cleric, Paladin]
