"""What a game's combat rules make of one combatant, before anything is rolled."""
