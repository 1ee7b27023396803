# The words of 5etools' bestiary files, for generator/importers/readers/fivetools/. They follow its schema
# (github.com/TheGiddyLimit/5etools-utils).
name: 5etools
game: 5e
reader: fivetools
described: 5etools bestiaries
later_edition: {name: "2024", books: [XMM, XPHB, XDMG]}

lists: {trait: traits, action: actions, bonus: bonus_actions, reaction: reactions, legendary: legendary_actions}
defences: {vulnerable: vulnerabilities, resist: resistances, immune: immunities, conditionImmune: condition_immunities}
notes:
  sizeNote: "Size: {}."
  pbNote: "Proficiency bonus: {}."
  cr.lair: In its lair it is CR {}.
  cr.xpLair: In its lair it is worth {} XP.
  cr.coven: In a coven it is CR {}.
  legendaryActionsLair: In its lair it has {} legendary actions.
  initiative.advantageMode: "Initiative: {}."

sizes: {F: Fine, D: Diminutive, T: Tiny, S: Small, M: Medium, L: Large, H: Huge, G: Gargantuan, C: Colossal, V: Varies}
dice_by_size: {L: 2, H: 3, G: 4}
abilities: {str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma}
alignments: {L: lawful, "N": neutral, NX: neutral, NY: neutral, C: chaotic, G: good, E: evil, U: unaligned, A: any alignment}
# By their letters, in the order of the alphabet.
alignment_groups:
  C E L NX NY: any non-good alignment
  C G L NX NY: any non-evil alignment
  C E G NX NY: any non-lawful alignment
  E G L NX NY: any non-chaotic alignment
  C E L NX: any evil alignment
  C G L NX: any good alignment
  C E G NY: any chaotic alignment
  E G L NY: any lawful alignment
  N NX NY: any neutral alignment

spells_unlimited: {constant: Constant, will: At will, ritual: Rituals}
spells_limited:
  recharge: Recharge {}–6
  legendary: "{} legendary actions"
  charges: "{} charges"
  rest: "{}/short rest"
  restLong: "{}/long rest"
  daily: "{}/day"
  weekly: "{}/week"
  monthly: "{}/month"
  yearly: "{}/year"

variables: {summonSpellLevel: the spell's level, summonClassLevel: your class level}
emphasis: {b: "**", bold: "**", i: "*", italic: "*", note: "*"}
fixed_tags:
  h: "Hit: "
  m: "Miss: "
  hom: "Hit or Miss: "
  actSaveSuccess: "Success:"
  actSaveSuccessOrFail: "Failure or Success:"
  actTrigger: "Trigger:"
  hitYourSpellAttack: your spell attack modifier
  dcYourSpellSave: your spell save DC
  coinflip: flip a coin
may_be_reworded: [hitYourSpellAttack, dcYourSpellSave, coinflip]
attack_letters: {m: Melee, r: Ranged, g: Magical, a: Area, w: Weapon, s: Spell, p: Power}
ordinals: {"1": First, "2": Second, "3": Third, "4": Fourth}
# Which of a tag's parts, counting from 0, is shown if it is given. Otherwise the first is.
shown_part: {
  otherwise: 2, hit: 1, d20: 1, initiative: 1, savingThrow: 1, skillCheck: 1, ability: 1, dc: 1, chance: 1, dice: 1, damage: 1,
  autodice: 1, deity: 3, card: 3, quickref: 4, subclass: 4, classFeature: 5, subclassFeature: 7, book: 0, adventure: 0,
  filter: 0, link: 0, 5etools: 0, footnote: 0, help: 0, tip: 0, color: 0, highlight: 0, font: 0, style: 0, area: 0, homebrew: 0,
  loader: 0}

# What a change to * applies to, and what a copy leaves behind unless it asks to preserve it.
text_properties: [
  action, bonus, reaction, trait, legendary, mythic, variant, spellcasting, actionHeader, bonusHeader, reactionHeader,
  legendaryHeader, mythicHeader]
not_copied: [legendaryGroup, variant, _versions]
# For a copy of one of the campaign's own creatures, as in fantasy-statblocks.yaml.
outdates:
  hp: [hit_dice]
  ac: [ac_note]
  cr: [xp, proficiency_bonus]
  speed: [fly, swim, climb, burrow, hover, speed_note]
