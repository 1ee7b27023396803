# What a player can pick from D&D Beyond's own lists, by the numbers that its rule data gives them.
# github.com/MrPrimate/ddb-importer keeps a copy of that data.
languages: {
  1: Common, 2: Dwarvish, 3: Elvish, 4: Giant, 5: Gnomish, 6: Goblin, 7: Halfling, 8: Orc, 9: Abyssal, 10: Celestial, 11: Draconic,
  12: Deep Speech, 13: Infernal, 14: Primordial, 15: Sylvan, 16: Undercommon, 18: Telepathy, 19: Aquan, 20: Auran, 21: Ignan,
  22: Terran, 23: Druidic, 24: Giant Eagle, 25: Giant Elk, 26: Giant Owl, 27: Gnoll, 28: Otyugh, 29: Sahuagin, 30: Sphinx,
  31: Winter Wolf, 32: Worg, 33: Blink Dog, 34: Yeti, 35: All, 36: Aarakocra, 37: Slaad, 38: Bullywug, 39: Gith, 40: Grell,
  41: Hook Horror, 42: Modron, 43: Thri-kreen, 44: Troglodyte, 45: Umber Hulk, 46: Thieves' Cant, 47: Grung, 48: Tlincalli,
  49: Vegepygmy, 50: Yikaria, 51: Bothii, 52: Ixitxachitl, 53: Thayan, 54: Netherese, 55: Ice Toad, 56: Olman, 57: Quori,
  58: Minotaur, 59: Loxodon, 60: Kraul, 61: Vedalken, 62: Daelkyr, 64: Riedran, 66: Zemnian, 67: Marquesian, 68: Naush, 69: Leonin,
  70: Grippli, 71: Skitterwidget, 72: Ziklight, 73: Kruthik, 74: Citlanés, 75: Djaynaian, 76: Godstongue, 77: Halri, 78: Maynah,
  79: N'warian, 80: Quirapu, 81: Sensan, 82: Shankhi, 83: Tletlahtolli, 84: Xingyu, 85: Zabaani, 86: Dohwar, 87: Hadozee,
  88: Aartuk, 89: Abanasinian, 90: Ergot, 91: Istarian, 92: Kenderspeak, 93: Kharolian, 94: Khur, 95: Kothian, 96: Nerakese,
  97: Nordmaarian, 98: Ogre, 99: Solamnic, 100: Thieves' Cant, 101: Demodand, 102: Birdfolk, 103: Cervan, 104: Feather Speech,
  105: Hedge, 106: Jerbeen, 107: Mapach, 108: Vulpin, 109: Darakhul, 110: Derro, 111: Eonic, 112: Erina, 113: Lemurfolk,
  114: Loxodan, 115: Millitaur, 116: Ravenfolk, 117: Tosculi, 118: Trollkin, 119: Umbral, 120: Void Speech, 121: Angulotl,
  122: Kuran'zoi, 123: Gibberling, 124: Huginn's Speech, 125: Northern Tongue, 126: Ankeshelian, 127: Common Sign Language}

# Those from 397 on are the 2024 books'.
tools: {
  102: Alchemist's Supplies, 103: Brewer's Supplies, 104: Calligrapher's Supplies, 105: Carpenter's Tools, 106: Cartographer's Tools,
  107: Cobbler's Tools, 108: Cook's Utensils, 109: Glassblower's Tools, 110: Jeweler's Tools, 111: Leatherworker's Tools,
  112: Mason's Tools, 113: Painter's Supplies, 114: Potter's Tools, 115: Smith's Tools, 116: Tinker's Tools, 117: Weaver's Tools,
  118: Woodcarver's Tools, 119: Disguise Kit, 120: Forgery Kit, 121: Dice Set, 122: Playing Card Set, 123: Herbalism Kit,
  124: Navigator's Tools, 125: Poisoner's Kit, 126: Thieves' Tools, 127: Bagpipes, 128: Drum, 129: Dulcimer, 130: Flute, 131: Lute,
  132: Horn, 133: Pan Flute, 134: Shawm, 135: Lyre, 136: Viol, 189: Three-Dragon Ante Set, 190: Dragonchess Set, 232: Birdpipes,
  233: Glaur, 234: Hand Drum, 235: Longhorn, 236: Songhorn, 237: Tantan, 238: Thelarr, 239: Tocken, 240: Wargong, 241: Yarting,
  242: Zulkoon, 301: Whistle-Stick,
  397: Alchemist's Supplies, 402: Brewer's Supplies, 404: Calligrapher's Supplies, 409: Carpenter's Tools, 413: Cartographer's Tools,
  416: Cobbler's Tools, 419: Cook's Utensils, 421: Glassblower's Tools, 423: Jeweler's Tools, 425: Leatherworker's Tools,
  428: Mason's Tools, 432: Painter's Supplies, 436: Potter's Tools, 438: Smith's Tools, 441: Tinker's Tools, 443: Weaver's Tools,
  445: Woodcarver's Tools, 449: Dice, 453: Dragonchess, 455: Playing Cards, 458: Three-Dragon Ante, 460: Herbalism Kit,
  463: Bagpipes, 464: Drum, 467: Dulcimer, 470: Flute, 473: Horn, 475: Lute, 478: Lyre, 481: Pan Flute, 483: Shawm, 485: Viol,
  488: Navigator's Tools, 492: Poisoner's Kit, 495: Thieves' Tools, 542: Disguise Kit, 543: Forgery Kit}

# The three lists of damage share one run of numbers. Those that only one monster has are left out.
resistances: {
  1: bludgeoning, 2: piercing, 3: slashing, 4: lightning, 5: thunder, 6: poison, 7: cold, 8: radiant, 9: fire, 10: necrotic,
  11: acid, 12: psychic, 47: force, 51: ranged attacks, 52: damage from traps, 53: all damage, 57: damage from spells,
  13: &nonmagical "bludgeoning, piercing and slashing from nonmagical attacks",
  14: &unsilvered "bludgeoning, piercing and slashing from nonmagical attacks that are not silvered",
  15: &not_adamantine "bludgeoning, piercing and slashing from nonmagical attacks that are not adamantine",
  16: &edges piercing and slashing from nonmagical attacks that are not adamantine,
  46: "bludgeoning, piercing and slashing from magic weapons", 54: bludgeoning from nonmagical attacks, 61: *nonmagical,
  62: "all damage but force, radiant and psychic", 66: psychic, 70: piercing and slashing from nonmagical attacks,
  76: piercing and slashing from nonmagical attacks, 77: slashing from nonmagical attacks, 78: piercing from nonmagical attacks,
  81: bludgeoning from nonmagical attacks, 90: "bludgeoning, piercing and slashing from magical attacks",
  93: extra damage from Sneak Attack and critical hits}
immunities: {
  17: bludgeoning, 18: piercing, 19: slashing, 20: lightning, 21: thunder, 22: poison, 23: cold, 24: radiant, 25: fire,
  26: necrotic, 27: acid, 28: psychic, 48: force, 29: *nonmagical, 30: *unsilvered, 31: *not_adamantine, 32: *edges,
  67: *nonmagical, 72: damage from spells, 74: bludgeoning from nonmagical attacks, 84: bludgeoning from falling, 89: all damage}
vulnerabilities: {
  33: bludgeoning, 34: piercing, 35: slashing, 36: lightning, 37: thunder, 38: poison, 39: cold, 40: radiant, 41: fire,
  42: necrotic, 43: acid, 44: psychic, 49: force, 73: "bludgeoning, piercing and slashing from silvered weapons"}
