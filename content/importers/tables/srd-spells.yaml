# The figures are from the System Reference Document 5.1 by Wizards of the Coast LLC, licensed under CC BY 4.0.
# The wording is gmfolio's own.
Acid Arrow:
  attack: yes
  damage: 4d4
  type: acid
  per_level: 1d4
  summary: "2d4 more as its next turn ends; a miss deals half the first damage only."
  upcast: "{dice(2 + levels_above, 4)} more as its next turn ends; a miss deals half the first damage only."
Acid Splash:
  save: DEX
  damage: 1d6
  type: acid
  scales: yes
  summary: "One creature, or two within 5 feet of each other."
Aid:
  summary: "Three creatures gain 5 current and maximum HP."
  upcast: "Three creatures gain {5 + 5 * levels_above} current and maximum HP."
Alarm: {summary: "Warns of intruders at a door, a window or a 20-foot cube."}
Alter Self: {summary: "Gills and swimming, new looks, or a magic 1d6 natural weapon with +1 to hit and damage."}
Animal Friendship:
  save: WIS
  summary: "Charms a beast of INT 3 or less until the party harms it."
  upcast: "Charms {1 + levels_above} beasts of INT 3 or less until the party harms them."
Animal Messenger:
  summary: "A Tiny beast carries 25 words to a place the caster has been."
  upcast: "A Tiny beast carries 25 words to a place the caster has been; lasts {24 + 48 * levels_above} hours."
Animal Shapes: {summary: "Turns the willing into beasts of up to CR 4, Large or smaller."}
Animate Dead:
  summary: "Raises a skeleton or zombie that obeys for 24 hours, or renews control of four."
  upcast: "Raises {1 + 2 * levels_above} skeletons or zombies that obey for 24 hours, or renews control of {4 + 2 * levels_above}."
Animate Objects:
  summary: "Ten Small or Tiny objects, or fewer big ones, fight on command; more with a higher slot; see its full text."
Antilife Shell: {summary: "Keeps all creatures but undead and constructs out of a 10-foot radius."}
Antimagic Field: {summary: "Suppresses spells and magic items in a 10-foot radius around the caster."}
Antipathy/Sympathy:
  save: WIS
  summary: "A thing or place repels or lures one kind of creature, in sight or within 60 feet; see its full text."
Arcane Eye: {summary: "An invisible eye with darkvision scouts, flying 30 feet an action."}
Arcane Hand:
  attack: yes
  damage: 4d8
  type: force
  per_level: 2d8
  summary: "A Large hand punches, or else shoves, grapples or shields; again as a bonus action; see its full text."
Arcane Lock: {summary: "Locks a door or chest; the DC to force or pick it rises by 10."}
Arcane Sword:
  attack: yes
  damage: 3d10
  type: force
  summary: "A bonus action moves the blade 20 feet and strikes again."
Arcanist's Magic Aura: {summary: "Divination misreads a target's magic or creature type."}
Astral Projection: {summary: "The caster and eight more travel the Astral Plane; see its full text."}
Augury: {summary: "An omen, good or ill, of a plan for the next 30 minutes."}
Awaken: {summary: "A beast or plant of INT 3 or less gains INT 10 and speech, and is charmed for 30 days."}
Bane:
  save: CHA
  summary: "Three creatures subtract d4 from attack rolls and saves."
  upcast: "{3 + levels_above} creatures subtract d4 from attack rolls and saves."
Banishment:
  save: CHA
  summary: "Sends one creature off this plane; a native of another stays gone if it lasts the full minute."
  upcast: "Sends {1 + levels_above} creatures off this plane; natives of another stay gone if it lasts the full minute."
Barkskin: {summary: "A willing creature's AC is at least 16."}
Beacon of Hope: {summary: "Those chosen have advantage on WIS and death saves, and get the maximum from healing."}
Bestow Curse:
  save: WIS
  summary: "Lays one curse of the caster's choice; see its full text."
  upcast: "Lays one curse; lasts 10 minutes from a 4th-level slot, or 8 hours without concentration from a 5th; see its
    full text."
Black Tentacles:
  save: DEX
  damage: 3d6
  type: bludgeoning
  summary: "Restrains in a 20-foot square of difficult terrain, hurting each turn; an action's STR or DEX check frees."
Blade Barrier:
  save: DEX
  damage: 6d10
  type: slashing
  summary: "A wall 100 feet long, or a ring 60 feet across, cuts any that enter or start a turn in it; half on a save."
Bless:
  summary: "Three creatures add d4 to attack rolls and saves."
  upcast: "{3 + levels_above} creatures add d4 to attack rolls and saves."
Blight:
  save: CON
  damage: 8d8
  type: necrotic
  per_level: 1d8
  summary: "Half on a save; no effect on undead or constructs; plants save at disadvantage and take the maximum."
Blindness/Deafness:
  save: CON
  summary: "Blinds or deafens one; it saves again as its turn ends."
  upcast: "Blinds or deafens {1 + levels_above} creatures; each saves again as its turn ends."
Blink: {summary: "As each turn ends, 11 or more on a d20 puts the caster on the Ethereal Plane until the next one."}
Blur: {summary: "Attacks on the caster that rely on sight have disadvantage."}
Branding Smite:
  summary: "The next weapon hit adds 2d6 radiant; the target glows and cannot be invisible."
  upcast: "The next weapon hit adds {dice(2 + levels_above, 6)} radiant; the target glows and cannot be invisible."
Burning Hands: {save: DEX, damage: 3d6, type: fire, per_level: 1d6, summary: "15-foot cone; half on a save."}
Call Lightning:
  save: DEX
  damage: 3d10
  type: lightning
  per_level: 1d10
  summary: "5-foot radius; half on a save; again as an action; +1d10 in a storm; needs room for a cloud overhead."
Calm Emotions: {save: CHA, summary: "Stills charm and fear, or enmity, in humanoids in a 20-foot radius."}
Chain Lightning:
  save: DEX
  damage: 10d8
  type: lightning
  summary: "One target and three others within 30 feet of it, or more with a higher slot; half on a save."
Charm Person:
  save: WIS
  summary: "Charms a humanoid until the party harms it; it saves with advantage if being fought."
  upcast: "Charms {1 + levels_above} humanoids until the party harms them; they save with advantage if being fought."
Chill Touch:
  attack: yes
  damage: 1d8
  type: necrotic
  scales: yes
  summary: "No healing until the caster's next turn; an undead also attacks the caster at disadvantage."
Circle of Death: {save: CON, damage: 8d6, type: necrotic, per_level: 2d6, summary: "60-foot radius; half on a save."}
Clairvoyance: {summary: "Sees or hears at a familiar or obvious place."}
Clone: {summary: "Grows a spare body in 120 days, which takes the soul at death."}
Cloudkill:
  save: CON
  damage: 5d8
  type: poison
  per_level: 1d8
  summary: "Thick fog in a 20-foot radius hurts on entry or at a turn's start; half on a save; drifts 10 feet a round."
Color Spray:
  summary: "Blinds 6d10 HP of creatures in a 15-foot cone, weakest first."
  upcast: "Blinds {dice(6 + 2 * levels_above, 10)} HP of creatures in a 15-foot cone, weakest first."
Command:
  save: WIS
  summary: "One creature obeys one word on its next turn; not undead."
  upcast: "{1 + levels_above} creatures obey one word on their next turns; not undead."
Commune: {summary: "Three questions to the caster's god, for a yes or a no."}
Commune With Nature: {summary: "Three facts about the land within 3 miles, or 300 feet in caves."}
Comprehend Languages: {summary: "Understands any language heard, or read while touching it."}
Compulsion: {save: WIS, summary: "Those chosen must move the way a bonus action points; each saves again after moving."}
Cone of Cold: {save: CON, damage: 8d8, type: cold, per_level: 1d8, summary: "60-foot cone; half on a save."}
Confusion:
  save: WIS
  summary: "Those in a 10-foot radius act at random; each saves again as its turn ends; see its full text."
  upcast: "Those in a {10 + 5 * levels_above}-foot radius act at random; each saves again as its turn ends; see its full text."
Conjure Animals:
  summary: "Calls beasts: one of up to CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4."
  upcast: "Calls beasts: {1 + floor(levels_above / 2)} of up to CR 2, {2 + 2 * floor(levels_above / 2)} of CR 1,
    {4 + 4 * floor(levels_above / 2)} of CR 1/2 or {8 + 8 * floor(levels_above / 2)} of CR 1/4."
Conjure Celestial: {summary: "Calls a celestial of up to CR 4, or CR 5 with a 9th-level slot."}
Conjure Elemental:
  summary: "Calls an elemental of CR up to the slot's level; it turns hostile if concentration breaks."
Conjure Fey: {summary: "Calls a fey or beast of CR up to the slot's level; it turns hostile if concentration breaks."}
Conjure Minor Elementals:
  summary: "Calls elementals: one of up to CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4."
Conjure Woodland Beings: {summary: "Calls fey: one of up to CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4."}
Contact Other Plane:
  summary: "Five one-word answers if the caster makes a DC 15 INT save; if not, 6d6 psychic and insane until a long
    rest."
Contagion:
  attack: yes
  save: CON
  summary: "A hit gives a disease; it saves as each turn ends, until three successes or failures; see its full text."
Contingency: {summary: "Stores a spell of up to 5th level, to affect the caster on a chosen trigger."}
Continual Flame: {summary: "An object burns as bright as a torch, without heat."}
Control Water:
  save: STR
  summary: "Floods, parts or steers water in a 100-foot cube; only a whirlpool calls for the save; see its full text."
Control Weather: {summary: "Changes the weather within 5 miles, by stages; outdoors only."}
Counterspell:
  summary: "Stops a spell of up to 3rd level; a higher one takes a casting check of DC 10 + its level."
  upcast: "Stops a spell of up to level {cast_level}; a higher one takes a casting check of DC 10 + its level."
Create Food and Water: {summary: "A day's food and water for fifteen humanoids or five steeds."}
Create or Destroy Water:
  summary: "Makes or destroys 10 gallons; or makes rain or clears fog in a 30-foot cube."
  upcast: "Makes or destroys {10 + 10 * levels_above} gallons; or makes rain or clears fog in a {30 + 5 * levels_above}-foot cube."
Create Undead:
  summary: "At night, raises three ghouls, or more with a higher slot, that obey for 24 hours; see its full text."
Creation: {summary: "Makes a short-lived object that fits a 5-foot cube, or larger with a higher slot; see its full text."}
Cure Wounds: {healing: 1d8, adds_stat: yes, per_level: 1d8, summary: "One creature; not undead or constructs."}
Dancing Lights: {summary: "Four dim lights, which a bonus action moves 60 feet."}
Darkness: {summary: "Dark in a 15-foot radius, even to darkvision."}
Darkvision: {summary: "A willing creature has darkvision to 60 feet."}
Daylight: {summary: "Bright light in a 60-foot radius; dispels darkness spells of up to 3rd level."}
Death Ward: {summary: "Once, damage leaves it at 1 HP instead of 0, or an instant death fails."}
Delayed Blast Fireball:
  save: DEX
  damage: 12d6
  type: fire
  per_level: 1d6
  summary: "Bursts in a 20-foot radius when ended; half on a save; grows by 1d6 as each of the caster's turns ends."
Demiplane: {summary: "A door to a room on its own plane, 30 feet each way."}
Detect Evil and Good:
  summary: "Finds aberrations, celestials, elementals, fey, fiends, undead and holy or unholy things within 30 feet."
Detect Magic: {summary: "Senses magic within 30 feet."}
Detect Poison and Disease: {summary: "Finds and names poisons, poisonous creatures and diseases within 30 feet."}
Detect Thoughts: {save: WIS, summary: "Reads surface thoughts within 30 feet; only a deeper probe allows the save."}
Dimension Door:
  summary: "Teleports the caster and one willing creature beside them; an occupied spot foils it and deals 4d6 force."
Disguise Self: {summary: "Changes the caster's looks and clothes, but not to the touch."}
Disintegrate:
  save: DEX
  damage: 10d6+40
  type: force
  per_level: 3d6
  summary: "No damage on a save; a target brought to 0 HP turns to dust."
Dispel Evil and Good:
  attack: yes
  save: CHA
  summary: "Celestials, elementals, fey, fiends, undead attack the caster at disadvantage; a hit may banish one; see its
    full text."
Dispel Magic:
  summary: "Ends spells of up to 3rd level on one target; a higher one takes a casting check of DC 10 + its level."
  upcast: "Ends spells of up to level {cast_level} on one target; a higher one takes a casting check of DC 10 + its
    level."
Divination: {summary: "One true answer about something in the next 7 days."}
Divine Favor: {summary: "The caster's weapon hits add 1d4 radiant."}
Divine Word:
  save: CHA
  summary: "Deafens at 50 HP or fewer, also blinds at 40, also stuns at 30, kills at 20; see its full text."
Dominate Beast: {save: WIS, summary: "Charms and commands a beast; it saves again whenever it takes damage."}
Dominate Monster: {save: WIS, summary: "Charms and commands a creature; it saves again whenever it takes damage."}
Dominate Person: {save: WIS, summary: "Charms and commands a humanoid; it saves again whenever it takes damage."}
Dream:
  save: WIS
  summary: "Talks in a sleeper's dream; or a nightmare, on a failed save, spoils its rest and deals 3d6 psychic."
Druidcraft: {summary: "A small trick of nature, such as a forecast or a bloom."}
Earthquake:
  save: DEX
  summary: "Knocks prone each round in a 100-foot radius; shakes concentration and buildings; see its full text."
Eldritch Blast:
  attack: yes
  damage: 1d10
  type: force
  beams: yes
  summary: "Each beam has its own target and attack roll."
Enhance Ability:
  summary: "One creature has advantage on one ability's checks; see its full text."
  upcast: "{1 + levels_above} creatures have advantage on one ability's checks; see its full text."
Enlarge/Reduce:
  save: CON
  summary: "A size up: +1d4 weapon damage, advantage on STR checks and saves. A size down: the reverse. The unwilling
    save."
Entangle: {save: STR, summary: "Restrains in a 20-foot square of difficult terrain; an action's STR check frees."}
Enthrall: {save: WIS, summary: "Listeners have disadvantage on Perception to notice anyone but the caster."}
Etherealness: {summary: "The caster moves on the Ethereal Plane, unseen and through walls."}
Expeditious Retreat: {summary: "Dashes at once, then as a bonus action each turn."}
Eyebite: {save: WIS, summary: "Each action puts one within 60 feet to sleep, or panics or sickens it; see its full text."}
Fabricate: {summary: "Works raw material into an object, up to Large, or Medium if metal or stone."}
Faerie Fire:
  save: DEX
  summary: "Those lit in a 20-foot cube are attacked with advantage, and gain nothing from being invisible."
Faithful Hound:
  attack: yes
  damage: 4d8
  type: piercing
  summary: "An unseen dog barks at comers within 30 feet, and bites a foe within 5 feet as the caster's turn starts."
False Life: {summary: "Gains 1d4+4 temporary HP.", upcast: "Gains 1d4+{4 + 5 * levels_above} temporary HP."}
Fear:
  save: WIS
  summary: "Those in a 30-foot cone drop what they hold and flee, frightened; each saves again on ending a turn out of
    sight."
Feather Fall: {summary: "Five creatures fall 60 feet a round and land unhurt."}
Feeblemind:
  save: INT
  damage: 4d6
  type: psychic
  summary: "Full damage even on a save; on a failure, INT and CHA are 1, with no spells or speech; saves again every 30
    days."
Find Familiar: {summary: "Calls a spirit animal that scouts and delivers touch spells, but cannot attack."}
Find Steed: {summary: "Calls a loyal, intelligent mount."}
Find the Path: {summary: "Knows the shortest way to a familiar, fixed place."}
Find Traps: {summary: "Tells if a trap is in line of sight, and its nature, but not where."}
Finger of Death:
  save: CON
  damage: 7d8+30
  type: necrotic
  summary: "Half on a save; a humanoid it kills rises as the caster's zombie."
Fire Bolt:
  attack: yes
  damage: 1d10
  type: fire
  scales: yes
  summary: "Ignites loose objects."
Fire Shield:
  summary: "Resists cold and deals 2d8 fire, or resists fire and deals 2d8 cold, to any that hit in melee within 5
    feet."
Fire Storm: {save: DEX, damage: 7d10, type: fire, summary: "Ten joined 10-foot cubes; half on a save."}
Fireball: {save: DEX, damage: 8d6, type: fire, per_level: 1d6, summary: "20-foot radius; half on a save."}
Flame Blade:
  attack: yes
  damage: 3d6
  type: fire
  per_level: 1d6
  levels_per_step: 2
  summary: "A blade in hand; each melee attack with it takes an action."
Flame Strike:
  save: DEX
  damage: 4d6
  type: fire
  extra_damage: 4d6
  extra_type: radiant
  per_level: 1d6
  summary: "10-foot radius, 40 feet high; half on a save."
Flaming Sphere:
  save: DEX
  damage: 2d6
  type: fire
  per_level: 1d6
  summary: "Burns any that it rams or that end a turn within 5 feet; half on a save; a bonus action rolls it 30 feet."
Flesh to Stone:
  save: CON
  summary: "Restrains; it saves again as each turn ends: three failures petrify it, three successes free it."
Floating Disk: {summary: "A disk follows the caster, carrying 500 pounds."}
Fly: {summary: "A willing creature flies at 60 feet.", upcast: "{1 + levels_above} willing creatures fly at 60 feet."}
Fog Cloud: {summary: "Heavily obscures a 20-foot radius.", upcast: "Heavily obscures a {20 + 20 * levels_above}-foot radius."}
Forbiddance:
  summary: "Bars teleporting and planar travel into a place; chosen creature types take 5d10 there; see its full text."
Forcecage:
  save: CHA
  summary: "Traps in a barred 20-foot cube or a solid 10-foot cube; the save is only to teleport or plane-travel out."
Foresight: {summary: "Advantage on attacks, checks and saves; never surprised; attacked at disadvantage."}
Freedom of Movement:
  summary: "No terrain slows it, no magic slows, paralyzes or restrains it; 5 feet of movement slips a nonmagical hold."
Freezing Sphere:
  save: CON
  damage: 10d6
  type: cold
  per_level: 1d6
  summary: "60-foot radius; half on a save; freezes water."
Gaseous Form:
  summary: "A willing creature becomes mist: flies at 10 feet, resists nonmagical damage, cannot attack or cast."
Gate: {summary: "Opens a portal to another plane, and can draw a named creature through."}
Geas: {save: WIS, summary: "Charms and binds to a task; defying it costs 5d10 psychic, at most once a day."}
Gentle Repose: {summary: "A corpse cannot rot or become undead; the days do not count against raising it."}
Giant Insect: {summary: "Ten centipedes, five wasps, three spiders or one scorpion grow giant and obey."}
Glibness: {summary: "Any CHA check's die can count as 15; magic finds the caster truthful."}
Globe of Invulnerability: {summary: "Keeps spells of a lower level than its slot out of a fixed 10-foot radius."}
Glyph of Warding:
  save: DEX
  damage: 5d8
  type: chosen type
  per_level: 1d8
  summary: "A trap that bursts in a 20-foot radius, half on a save, or instead casts a stored spell; see its full text."
Goodberry: {summary: "Ten berries, good for 24 hours; each takes an action to eat, heals 1 HP and feeds for a day."}
Grease:
  save: DEX
  summary: "A 10-foot square of difficult terrain; any there, entering or ending a turn in it fall prone."
Greater Invisibility: {summary: "Invisible even when attacking."}
Greater Restoration:
  summary: "Lifts one of: an exhaustion level, a charm, petrification, a curse, a lowered ability score or HP maximum."
Guardian of Faith:
  save: DEX
  damage: 20
  type: radiant
  summary: "Strikes foes that move within 10 feet of it; half on a save; gone once it has dealt 60."
Guards and Wards: {summary: "Fills a stronghold with fog, locks and webs; see its full text."}
Guidance: {summary: "A willing creature adds d4 to one ability check."}
Guiding Bolt:
  attack: yes
  damage: 4d6
  type: radiant
  per_level: 1d6
  summary: "After a hit, the next attack on it has advantage, until the caster's next turn ends."
Gust of Wind:
  save: STR
  summary: "A 60-foot line, 10 feet wide, pushes any that start a turn in it 15 feet; moving upwind costs double."
Hallow:
  save: CHA
  summary: "Bars celestials, elementals, fey, fiends and undead from a 60-foot radius; the save is for an added effect;
    see its full text."
Hallucinatory Terrain: {summary: "Natural land in a 150-foot cube seems to be of another kind."}
Harm:
  save: CON
  damage: 14d6
  type: necrotic
  summary: "Half on a save; leaves at least 1 HP; a failure also cuts maximum HP by the damage for 1 hour."
Haste: {summary: "Double speed, AC +2, advantage on DEX saves, one more limited action; loses a turn when it ends."}
Heal: {healing: 70, per_level: 10, summary: "Also ends blindness, deafness and disease; not undead or constructs."}
Healing Word:
  healing: 1d4
  adds_stat: yes
  per_level: 1d4
  summary: "One creature in sight; not undead or constructs."
Heat Metal:
  save: CON
  damage: 2d8
  type: fire
  per_level: 1d8
  summary: "Metal burns whoever touches it, save or not; again as a bonus action; a failed save drops it; see its full text."
Hellish Rebuke:
  save: DEX
  damage: 2d10
  type: fire
  per_level: 1d10
  summary: "Burns the creature that just damaged the caster; half on a save."
Heroes' Feast:
  summary: "For 24 hours, diners gain 2d10 current and maximum HP, advantage on WIS saves, immunity to poison and fear."
Heroism:
  summary: "One cannot be frightened, and gains the casting modifier in temporary HP as each of its turns starts."
  upcast: "{1 + levels_above} creatures cannot be frightened; each gains the casting modifier in temporary HP as its turn
    starts."
Hideous Laughter:
  save: WIS
  summary: "Prone and incapacitated, if INT 5 or more; saves again as its turn ends, and with advantage when damaged."
Hold Monster:
  save: WIS
  summary: "Paralyzes a creature, or more with a higher slot, but not undead; each saves again as its turn ends."
Hold Person:
  save: WIS
  summary: "Paralyzes a humanoid; it saves again as its turn ends."
  upcast: "Paralyzes {1 + levels_above} humanoids; each saves again as its turn ends."
Holy Aura:
  save: CON
  summary: "Allies within 30 feet save with advantage and are attacked at disadvantage; may blind fiends or undead; see
    its full text."
Hunter's Mark:
  summary: "Weapon hits on the quarry add 1d6; advantage to find it; if it drops, a later bonus action marks another."
  upcast: "Weapon hits on the quarry add 1d6; advantage to find it; up to 8 hours from a 3rd-level slot, 24 from a 5th."
Hypnotic Pattern:
  save: WIS
  summary: "Those who see it in a 30-foot cube are charmed, incapacitated and at speed 0 until damaged or shaken."
Ice Storm:
  save: DEX
  damage: 2d8
  type: bludgeoning
  extra_damage: 4d6
  extra_type: cold
  per_level: 1d8
  summary: "20-foot radius; half on a save; difficult terrain until the caster's next turn ends."
Identify: {summary: "Learns what an item's magic does, or the spells on a creature."}
Illusory Script: {summary: "Writing that only chosen readers, or truesight, can read truly."}
Imprisonment: {save: WIS, summary: "Binds one creature in a magical prison; see its full text."}
Incendiary Cloud:
  save: DEX
  damage: 10d8
  type: fire
  summary: "Thick smoke in a 20-foot radius burns at once, on entry or at a turn's end; half on a save; drifts 10 feet a
    round."
Inflict Wounds: {attack: yes, damage: 3d10, type: necrotic, per_level: 1d10, summary: "A melee attack on one creature."}
Insect Plague:
  save: CON
  damage: 4d10
  type: piercing
  per_level: 1d10
  summary: "A 20-foot radius of difficult terrain bites at once, on entry or at a turn's end; half on a save."
Instant Summons: {summary: "Crushing a sapphire fetches a marked item of up to 10 pounds, unless another has it."}
Invisibility:
  summary: "One creature is invisible until it attacks or casts."
  upcast: "{1 + levels_above} creatures are invisible, each until it attacks or casts."
Irresistible Dance:
  save: WIS
  summary: "Dances in place until it spends an action and saves; disadvantage on attacks and DEX saves; attacked with
    advantage."
Jump: {summary: "One creature jumps three times as far."}
Knock: {summary: "Opens one lock, bar or stuck door; heard 300 feet away."}
Legend Lore: {summary: "Learns the lore of a legendary person, place or thing."}
Lesser Restoration: {summary: "Ends one of: a disease, blinded, deafened, paralyzed or poisoned."}
Levitate: {save: CON, summary: "Lifts a target of up to 500 pounds by 20 feet a turn; only the unwilling save."}
Light: {summary: "An object lights 20 feet; a hostile holder saves on DEX."}
Lightning Bolt: {save: DEX, damage: 8d6, type: lightning, per_level: 1d6, summary: "100-foot line; half on a save."}
Locate Animals or Plants: {summary: "Finds the nearest beast or plant of one kind within 5 miles."}
Locate Creature: {summary: "Points to a known creature, or the nearest of a kind, within 1,000 feet."}
Locate Object: {summary: "Points to a known object, or the nearest of a kind, within 1,000 feet."}
Longstrider: {summary: "One creature gains 10 feet of speed.", upcast: "{1 + levels_above} creatures gain 10 feet of speed."}
Mage Armor: {summary: "An unarmoured creature's base AC is 13 + DEX."}
Mage Hand: {summary: "A floating hand for light tasks, up to 10 pounds."}
Magic Circle:
  save: CHA
  summary: "Keeps chosen creature types out of, or in, a 10-foot radius; they save only to cross by magic; see its
    full text."
  upcast: "For {1 + levels_above} hours, keeps chosen creature types out of, or in, a 10-foot radius; they save only to cross
    by magic."
Magic Jar:
  save: CHA
  summary: "The caster's soul enters a vessel, and may possess a humanoid within 100 feet; see its full text."
Magic Missile:
  damage: 1d4+1
  type: force
  times: 3
  times_per_level: 1
  summary: "The darts never miss."
Magic Mouth: {summary: "An object speaks up to 25 words on a chosen trigger."}
Magic Weapon:
  summary: "A nonmagical weapon becomes magic, with +1 to hit and damage."
  upcast: "A nonmagical weapon becomes magic, with +{1 + floor(levels_above / 2)} to hit and damage."
Magnificent Mansion: {summary: "A door to a mansion off this plane, with servants and food for 100."}
Major Image: {summary: "An illusion with sound, smell and warmth, up to a 20-foot cube."}
Mass Cure Wounds:
  healing: 3d8
  adds_stat: yes
  per_level: 1d8
  summary: "Each of six creatures in a 30-foot radius; not undead or constructs."
Mass Heal:
  healing: 700
  summary: "Shared out among any in sight; also ends blindness, deafness and disease; not undead or constructs."
Mass Healing Word:
  healing: 1d4
  adds_stat: yes
  per_level: 1d4
  summary: "Each of six creatures in sight; not undead or constructs."
Mass Suggestion:
  save: WIS
  summary: "Twelve creatures follow a request that sounds fair, each until the party damages it."
Maze: {summary: "Sends one creature to a labyrinth; an action's DC 20 INT check escapes."}
Meld Into Stone: {summary: "The caster hides inside stone, and can hear out but not see."}
Mending: {summary: "Repairs one break or tear of up to 1 foot."}
Message: {summary: "A private whisper to one creature, which can reply."}
Meteor Swarm:
  save: DEX
  damage: 20d6
  type: fire
  extra_damage: 20d6
  extra_type: bludgeoning
  summary: "Four bursts, each of 40-foot radius; no creature is hurt twice; half on a save."
Mind Blank: {summary: "One is immune to psychic damage, charm, mind reading and divination."}
Minor Illusion: {summary: "A sound, or an image of an object up to a 5-foot cube."}
Mirage Arcane: {summary: "Land up to 1 mile square seems, even to the touch, of another kind."}
Mirror Image:
  summary: "Three doubles, AC 10 + DEX; an attack goes to one on a d20 of 6 or more, 8 with two left, 11 with one."
Mislead: {summary: "The caster is invisible until attacking or casting, and steers a double."}
Misty Step: {summary: "Teleports 30 feet to a spot in sight."}
Modify Memory:
  save: WIS
  summary: "Charms and incapacitates one, and rewrites 10 minutes of its memory; see its full text."
Moonbeam:
  save: CON
  damage: 2d10
  type: radiant
  per_level: 1d10
  summary: "A 5-foot radius burns on entry or at a turn's start; half on a save; an action moves it 60 feet."
Move Earth: {summary: "Reshapes a 40-foot square of earth, not stone, every 10 minutes."}
Nondetection: {summary: "Hides one creature, place or object from divination."}
Pass Without Trace: {summary: "Those chosen within 30 feet add 10 to Stealth and leave no tracks."}
Passwall: {summary: "Opens a passage 20 feet deep through wood, plaster or stone."}
Phantasmal Killer:
  save: WIS
  damage: 4d10
  type: psychic
  per_level: 1d10
  summary: "Frightens one; then on each of its turns it saves again, to end the spell or else take the damage."
Phantom Steed: {summary: "A mount with a speed of 100 feet; any damage ends the spell."}
Planar Ally: {summary: "A great power sends a celestial, elemental or fiend, which may serve for a price."}
Planar Binding: {save: CHA, summary: "Binds a celestial, elemental, fey or fiend to serve."}
Plane Shift:
  attack: yes
  save: CHA
  summary: "Takes the caster and eight more to another plane; or sends a foe, on a hit and a failed save."
Plant Growth:
  summary: "Overgrowth in a 100-foot radius makes moving cost four times as much; or, cast over 8 hours, doubles
    harvests."
Poison Spray: {save: CON, damage: 1d12, type: poison, scales: yes, summary: "One creature; no damage on a save."}
Polymorph:
  save: WIS
  summary: "Turns one into a beast of CR up to its own CR or level, until that form is at 0 HP; only the unwilling
    save."
Power Word Kill: {summary: "Kills one creature that has 100 HP or fewer."}
Power Word Stun:
  save: CON
  summary: "Stuns one that has 150 HP or fewer, with no first save; it saves as each of its turns ends."
Prayer of Healing:
  healing: 2d8
  adds_stat: yes
  per_level: 1d8
  summary: "Each of six creatures in sight; not undead or constructs."
Prestidigitation: {summary: "A small, harmless trick."}
Prismatic Spray:
  save: DEX
  summary: "60-foot cone; a d8 picks each target's ray: 1 to 5 deal 10d6, half on a save; see its full text."
Prismatic Wall:
  save: "DEX, CON"
  summary: "A wall 90 feet long blinds within 20 feet (CON); each of seven layers harms any that cross (DEX); see its
    full text."
Private Sanctum:
  summary: "Seals up to a 100-foot cube against sound, sight, divination, teleporting and planar travel."
  upcast: "Seals up to a {100 + 100 * levels_above}-foot cube against sound, sight, divination, teleporting and planar travel."
Produce Flame:
  attack: yes
  damage: 1d8
  type: fire
  scales: yes
  summary: "Lights a 10-foot radius; hurling it, up to 30 feet, ends it."
Programmed Illusion: {summary: "An illusion up to a 30-foot cube plays for up to 5 minutes on a trigger."}
Project Image: {summary: "The caster sees, hears and speaks through a distant double."}
Protection From Energy: {summary: "One creature resists one of acid, cold, fire, lightning or thunder."}
Protection from Evil and Good:
  summary: "Aberrations, celestials, elementals, fey, fiends, undead attack it at disadvantage; cannot charm, frighten
    or possess it."
Protection from Poison: {summary: "Ends one poison; resists poison damage; advantage on saves against being poisoned."}
Purify Food and Drink: {summary: "Rids nonmagical food and drink in a 5-foot radius of poison and disease."}
Raise Dead:
  summary: "Revives one dead up to 10 days, with 1 HP; -4 to attacks, saves and checks, easing by 1 each long rest."
Ray of Enfeeblement:
  attack: yes
  save: CON
  summary: "A hit halves its STR weapon damage; it saves as each of its turns ends."
Ray of Frost:
  attack: yes
  damage: 1d8
  type: cold
  scales: yes
  summary: "A hit cuts its speed by 10 feet until the caster's next turn."
Regenerate: {healing: 4d8+15, summary: "Then 1 HP as each of its turns starts; lost limbs regrow in 2 minutes."}
Reincarnate: {summary: "Revives a humanoid dead up to 10 days, in a new body of a random race."}
Remove Curse: {summary: "Ends all curses on one target; a cursed magic item stays so, but its attunement breaks."}
Resilient Sphere:
  save: DEX
  summary: "Shuts one target, Large or smaller, in a ball that nothing passes; only the unwilling save."
Resistance: {summary: "A willing creature adds d4 to one save."}
Resurrection:
  summary: "Revives one dead up to a century, with all HP; -4 to attacks, saves and checks, easing by 1 each long rest."
Reverse Gravity:
  save: DEX
  summary: "Things in a 50-foot radius fall up to 100 feet upward; a save grabs something fixed in reach."
Revivify: {summary: "Revives one dead up to 1 minute, with 1 HP."}
Rope Trick: {summary: "A rope leads up to a hidden space that holds eight."}
Sacred Flame:
  save: DEX
  damage: 1d8
  type: radiant
  scales: yes
  summary: "No damage on a save; cover does not help it."
Sanctuary:
  save: WIS
  summary: "Attackers must save or pick another target; ends if the warded one attacks or casts a spell on a foe."
Scorching Ray:
  attack: yes
  damage: 2d6
  type: fire
  times: 3
  times_per_level: 1
  summary: "Each ray has its own attack roll; one target or several."
Scrying: {save: WIS, summary: "Watches and hears a creature on this plane, or a place once seen; see its full text."}
Secret Chest: {summary: "Hides a chest on the Ethereal Plane, safe for 60 days; an action recalls it."}
See Invisibility: {summary: "Sees the invisible, and into the Ethereal Plane."}
Seeming: {save: CHA, summary: "Disguises any number of creatures; only the unwilling save."}
Sending: {summary: "Sends 25 words to a familiar creature, which can reply."}
Sequester: {summary: "Hides an object or a willing creature from sight and divination; a creature lies frozen in time."}
Shapechange: {summary: "Becomes a creature of CR up to the caster's level, not a construct or undead; see its full text."}
Shatter:
  save: CON
  damage: 3d8
  type: thunder
  per_level: 1d8
  summary: "10-foot radius; half on a save; creatures of stone, crystal or metal save at disadvantage."
Shield: {summary: "AC +5 until the caster's next turn; stops Magic Missile."}
Shield of Faith: {summary: "One creature has AC +2."}
Shillelagh: {summary: "A held club or quarterstaff is magic, deals d8, and may use the casting ability for STR."}
Shocking Grasp:
  attack: yes
  damage: 1d8
  type: lightning
  scales: yes
  summary: "Advantage against metal armour; a hit stops its reactions until its next turn."
Silence: {summary: "No sound, thunder damage or verbal spells in a 20-foot radius."}
Silent Image: {summary: "A soundless illusion up to a 15-foot cube; an action moves it."}
Simulacrum: {summary: "An obedient copy of a beast or humanoid, with half its maximum HP; see its full text."}
Sleep:
  summary: "5d8 HP of creatures in a 20-foot radius sleep, weakest first; not undead or those immune to charm."
  upcast: "{dice(5 + 2 * levels_above, 8)} HP of creatures in a 20-foot radius sleep, weakest first; not undead or those immune
    to charm."
Sleet Storm:
  save: "DEX, CON"
  summary: "A 40-foot radius of heavily obscured, difficult terrain; save on DEX or fall prone, on CON or lose
    concentration."
Slow:
  save: WIS
  summary: "Six in a 40-foot cube: half speed, -2 AC and DEX saves, no reactions, one attack; they save each turn; see
    its full text."
Spare the Dying: {summary: "Stabilises one at 0 HP; not undead or constructs."}
Speak with Animals: {summary: "Talks with beasts."}
Speak with Dead: {summary: "A corpse answers five questions, from what it knew in life."}
Speak with Plants: {summary: "Plants within 30 feet answer questions, and make or clear difficult terrain."}
Spider Climb: {summary: "One creature climbs walls and ceilings at its walking speed, hands free."}
Spike Growth:
  damage: 2d4
  type: piercing
  summary: "Dealt for every 5 feet moved in a 20-foot radius of disguised difficult terrain."
Spirit Guardians:
  save: WIS
  damage: 3d8
  type: radiant or necrotic
  per_level: 1d8
  summary: "Foes within 15 feet have half speed, and are hurt on entry or at a turn's start; half on a save."
Spiritual Weapon:
  attack: yes
  damage: 1d8
  type: force
  adds_stat: yes
  per_level: 1d8
  levels_per_step: 2
  summary: "A bonus action moves the weapon 20 feet and strikes again."
Stinking Cloud:
  save: CON
  summary: "Heavily obscures a 20-foot radius; any that start a turn wholly in it save or lose their action."
Stone Shape: {summary: "Reshapes stone up to 5 feet each way."}
Stoneskin: {summary: "One creature resists nonmagical bludgeoning, piercing and slashing."}
Storm of Vengeance:
  save: CON
  damage: 2d6
  type: thunder
  summary: "Deafens in a 360-foot radius; later rounds bring acid, lightning, hail and cold; see its full text."
Suggestion: {save: WIS, summary: "Follows a fair request until hurt."}
Sunbeam:
  save: CON
  damage: 6d8
  type: radiant
  summary: "60-foot line; half on a save; a failure blinds until the caster's next turn; again as an action."
Sunburst:
  save: CON
  damage: 12d6
  type: radiant
  summary: "60-foot radius; half on a save; a failure blinds for 1 minute, with a new save as each of its turns ends."
Symbol:
  save: "CON, INT, WIS or CHA"
  summary: "A glyph trap afflicts a 60-foot radius; its chosen effect sets the save; see its full text."
Telekinesis:
  summary: "An action moves an object of up to 1,000 pounds, or a creature that loses a contest, 30 feet; see its full text."
Telepathic Bond: {summary: "Eight willing creatures talk mind to mind, anywhere on one plane."}
Teleport: {summary: "Takes the caster and eight more to a known place on this plane; it may go astray; see its full text."}
Teleportation Circle: {summary: "A portal to a known permanent circle on this plane."}
Thaumaturgy: {summary: "A small wonder, such as a booming voice or a slammed door."}
Thunderwave:
  save: CON
  damage: 2d8
  type: thunder
  per_level: 1d8
  summary: "15-foot cube; half on a save; a failure also pushes 10 feet."
Time Stop: {summary: "The caster takes 1d4+1 turns in a row; affecting another creature or its gear ends it."}
Tiny Hut: {summary: "A dome of 10-foot radius shelters nine, and keeps out other creatures, spells and weather."}
Tongues: {summary: "One creature understands, and is understood in, any speech."}
Transport via Plants: {summary: "Links a Large or larger plant to one seen before on this plane, to step through."}
Tree Stride: {summary: "Once a round, steps from one tree to another of its kind within 500 feet."}
True Polymorph:
  save: WIS
  summary: "Turns a creature into another or an object, or an object into a creature; only the unwilling save; see its
    full text."
True Resurrection: {summary: "Revives one dead up to 200 years, with all HP, even without a body."}
True Seeing: {summary: "One creature has truesight to 120 feet."}
True Strike: {summary: "Advantage on the first attack roll at the target on the caster's next turn."}
Unseen Servant: {summary: "An invisible servant does simple chores; a bonus action directs it."}
Vampiric Touch:
  attack: yes
  damage: 3d6
  type: necrotic
  per_level: 1d6
  summary: "The caster heals half the damage dealt; again as an action."
Vicious Mockery:
  save: WIS
  damage: 1d4
  type: psychic
  scales: yes
  summary: "A failure also gives disadvantage on its next attack roll before its next turn ends."
Wall of Fire:
  save: DEX
  damage: 5d8
  type: fire
  per_level: 1d8
  summary: "60 feet long; half on a save as it rises; then no save on entry or ending a turn in it or within 10 feet of
    its hot side."
Wall of Force:
  summary: "An unseen wall that nothing physically passes: ten 10-foot squares, or a dome or sphere of 10-foot radius."
Wall of Ice:
  save: DEX
  damage: 10d6
  type: cold
  per_level: 2d6
  summary: "Ten 10-foot squares, or a dome of 10-foot radius, hurt those in the way; half on a save; see its full text."
Wall of Stone:
  save: DEX
  summary: "Ten 10-foot squares of stone, permanent if held to the end; only one about to be shut in saves."
Wall of Thorns:
  save: DEX
  damage: 7d8
  type: piercing
  per_level: 1d8
  summary: "60 feet long; half on a save; later, slashes as hard on entry or at a turn's end; moving in it costs four
    times as much."
Warding Bond:
  summary: "An ally within 60 feet has +1 to AC and saves and resists all damage; the caster takes as much as it does."
Water Breathing: {summary: "Ten willing creatures breathe under water."}
Water Walk: {summary: "Ten willing creatures walk on any liquid."}
Web:
  save: DEX
  summary: "A 20-foot cube of difficult terrain restrains on entry or at a turn's start; an action's STR check frees."
Weird:
  save: WIS
  damage: 4d10
  type: psychic
  summary: "Frightens in a 30-foot radius; then each saves again on each of its turns, to end it or else take the
    damage."
Wind Walk: {summary: "The caster and ten more fly as cloud at 300 feet; changing form takes 1 minute."}
Wind Wall:
  save: STR
  damage: 3d8
  type: bludgeoning
  summary: "50 feet long; hurts only as it rises, half on a save; stops arrows, gases and Small or smaller fliers."
Wish: {summary: "Copies any spell of up to 8th level, or does more at great risk; see its full text."}
Word of Recall: {summary: "Teleports the caster and five more within 5 feet to a prepared sanctuary."}
Zone of Truth: {save: CHA, summary: "In a 15-foot radius, those who fail cannot lie; the caster knows who failed."}
