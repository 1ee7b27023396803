# The figures are from the System Reference Document 5.1 by Wizards of the Coast LLC, licensed under CC BY 4.0.
# The wording is gmfolio's own.
Acid Arrow:
  attack: yes
  damage: 4d4
  type: acid
  per_level: 1d4
  summary: "2d4 more as its next turn ends; a miss deals half the first damage only."
  upcast: "{dice(2 + above, 4)} more as its next turn ends; a miss deals half the first damage only."
Acid Splash:
  save: DEX
  damage: 1d6
  type: acid
  scales: yes
  summary: "One creature, or two within 5 feet of each other."
Aid:
  summary: "Three creatures gain 5 current and maximum HP."
  upcast: "Three creatures gain {5 + 5 * above} current and maximum HP."
Alarm: {summary: "Warns of intruders at a door, a window or a 20-foot cube."}
Alter Self: {summary: "Gills and swimming, new looks, or a magic 1d6 natural weapon with +1 to hit and damage."}
Animal Friendship: {save: WIS, summary: "Charms a beast of INT 3 or less until the party harms it."}
Animal Messenger:
  summary: "A Tiny beast carries 25 words to a place the caster has been."
  upcast: "A Tiny beast carries 25 words to a place the caster has been; lasts {24 + 48 * above} hours."
Animal Shapes: {summary: "Turns the willing into beasts of up to CR 4, Large or smaller."}
Animate Dead:
  summary: "Raises a skeleton or zombie that obeys for 24 hours, or renews control of four."
  upcast: "Raises {1 + 2 * above} skeletons or zombies that obey for 24 hours, or renews control of {4 + 2 * above}."
Animate Objects: {summary: "Ten Small or Tiny objects, or fewer big ones, fight on command; see its card."}
Antilife Shell: {summary: "Keeps all creatures but undead and constructs out of a 10-foot radius."}
Antimagic Field: {summary: "Suppresses spells and magic items in a 10-foot radius around the caster."}
Antipathy/Sympathy:
  save: WIS
  summary: "A thing or place repels or lures one kind of creature, in sight or within 60 feet; see its card."
Arcane Eye: {summary: "An invisible eye with darkvision scouts, flying 30 feet an action."}
Arcane Hand:
  attack: yes
  damage: 4d8
  type: force
  per_level: 2d8
  summary: "A Large hand punches, or else shoves, grapples or shields; again as a bonus action; see its card."
Arcane Lock: {summary: "Locks a door or chest; the DC to force or pick it rises by 10."}
Arcane Sword:
  attack: yes
  damage: 3d10
  type: force
  summary: "A bonus action moves the blade 20 feet and strikes again."
Arcanist's Magic Aura: {summary: "Divination misreads a target's magic or creature type."}
Astral Projection: {summary: "The caster and eight more travel the Astral Plane; see its card."}
Augury: {summary: "An omen, good or ill, of a plan for the next 30 minutes."}
Awaken: {summary: "A beast or plant of INT 3 or less gains INT 10 and speech, and is charmed for 30 days."}
Bane:
  save: CHA
  summary: "Three creatures subtract d4 from attack rolls and saves."
  upcast: "{3 + above} creatures subtract d4 from attack rolls and saves."
Banishment:
  save: CHA
  summary: "Sends one creature off this plane; a native of another stays gone if it lasts the full minute."
  upcast: "Sends {1 + above} creatures off this plane; natives of another stay gone if it lasts the full minute."
Barkskin: {summary: "A willing creature's AC is at least 16."}
Beacon of Hope: {summary: "Those chosen have advantage on WIS and death saves, and get the maximum from healing."}
Bestow Curse:
  save: WIS
  summary: "Lays one curse of the caster's choice; see its card."
  upcast: "Lays one curse; lasts 10 minutes from a 4th-level slot, or 8 hours without concentration from a 5th; see its
    card."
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
  upcast: "{3 + above} creatures add d4 to attack rolls and saves."
Blight:
  save: CON
  damage: 8d8
  type: necrotic
  per_level: 1d8
  summary: "Half on a save; no effect on undead or constructs; plants save at disadvantage and take the maximum."
Blindness/Deafness:
  save: CON
  summary: "Blinds or deafens one; it saves again as its turn ends."
  upcast: "Blinds or deafens {1 + above} creatures; each saves again as its turn ends."
Blink: {summary: "As each turn ends, 11 or more on a d20 puts the caster on the Ethereal Plane until the next one."}
Blur: {summary: "Attacks on the caster that rely on sight have disadvantage."}
Branding Smite:
  summary: "The next weapon hit adds 2d6 radiant; the target glows and cannot be invisible."
  upcast: "The next weapon hit adds {dice(2 + above, 6)} radiant; the target glows and cannot be invisible."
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
  summary: "One target and three more within 30 feet of it; half on a save."
Charm Person:
  save: WIS
  summary: "Charms a humanoid until the party harms it; it saves with advantage if being fought."
  upcast: "Charms {1 + above} humanoids until the party harms them; they save with advantage if being fought."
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
  upcast: "Blinds {dice(6 + 2 * above, 10)} HP of creatures in a 15-foot cone, weakest first."
Command:
  save: WIS
  summary: "One creature obeys one word on its next turn; not undead."
  upcast: "{1 + above} creatures obey one word on their next turns; not undead."
Commune: {summary: "Three questions to the caster's god, for a yes or a no."}
Commune With Nature: {summary: "Three facts about the land within 3 miles, or 300 feet in caves."}
Comprehend Languages: {summary: "Understands any language heard, or read while touching it."}
Compulsion: {save: WIS, summary: "Those chosen must move the way a bonus action points; each saves again after moving."}
Cone of Cold: {save: CON, damage: 8d8, type: cold, per_level: 1d8, summary: "60-foot cone; half on a save."}
Confusion:
  save: WIS
  summary: "Those in a 10-foot radius act at random; each saves again as its turn ends; see its card."
  upcast: "Those in a {10 + 5 * above}-foot radius act at random; each saves again as its turn ends; see its card."
Conjure Animals:
  summary: "Calls beasts: one of up to CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4."
  upcast: "Calls beasts: {1 + floor(above / 2)} of up to CR 2, {2 + 2 * floor(above / 2)} of CR 1,
    {4 + 4 * floor(above / 2)} of CR 1/2 or {8 + 8 * floor(above / 2)} of CR 1/4."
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
  summary: "A hit gives a disease; it saves as each turn ends, until three successes or failures; see its card."
Contingency: {summary: "Stores a spell of up to 5th level, to affect the caster on a chosen trigger."}
Continual Flame: {summary: "An object burns as bright as a torch, without heat."}
Control Water:
  save: STR
  summary: "Floods, parts or steers water in a 100-foot cube; only a whirlpool calls for the save; see its card."
Control Weather: {summary: "Changes the weather within 5 miles, by stages; outdoors only."}
Counterspell:
  summary: "Stops a spell of up to 3rd level; a higher one takes a casting check of DC 10 + its level."
  upcast: "Stops a spell of up to level {cast_level}; a higher one takes a casting check of DC 10 + its level."
Create Food and Water: {summary: "A day's food and water for fifteen humanoids or five steeds."}
Create or Destroy Water:
  summary: "Makes or destroys 10 gallons; or makes rain or clears fog in a 30-foot cube."
  upcast: "Makes or destroys {10 + 10 * above} gallons; or makes rain or clears fog in a {30 + 5 * above}-foot cube."
Create Undead: {summary: "At night, raises three ghouls that obey for 24 hours; see its card."}
Creation: {summary: "Makes an object that fits a 5-foot cube; its material sets how long it lasts; see its card."}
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
Detect Magic: {summary: "Senses magic within 30 feet; an action shows its aura and school."}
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
    card."
Dispel Magic:
  summary: "Ends spells of up to 3rd level on one target; a higher one takes a casting check of DC 10 + its level."
  upcast: "Ends spells of up to level {cast_level} on one target; a higher one takes a casting check of DC 10 + its
    level."
Divination: {summary: "One true answer about something in the next 7 days."}
Divine Favor: {summary: "The caster's weapon hits add 1d4 radiant."}
Divine Word:
  save: CHA
  summary: "Deafens at 50 HP or fewer, also blinds at 40, also stuns at 30, kills at 20; see its card."
Dominate Beast: {save: WIS, summary: "Charms and commands a beast; it saves again whenever it takes damage."}
