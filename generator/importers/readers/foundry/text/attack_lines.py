"""An attack, in the words of a stat block of its edition."""

from generator.importers.readers.common.arithmetic import FIRST_EDITION, rounded_average, spaced
from generator.importers.readers.foundry.actors.activities import Activity, Damage


def attack_line(attack: Activity) -> str:
    distance = attack.part("range")
    unit = "m" if distance["units"].text == "m" else "ft."
    near, far = distance["value"].whole, distance["long"].whole
    is_thrown = not attack.is_ranged and near and ("thr" in attack.item.properties or far)
    ways = [] if attack.is_ranged else [("Melee", f"reach {attack.reach} {unit}")]
    if attack.is_ranged or is_thrown:
        ways.append(("Ranged", f"range {near}/{far} {unit}" if far > near else f"range {near} {unit}" if near else ""))
    kind = " or ".join(name for name, _ in ways)
    where = " or ".join(words for _, words in ways if words)
    if attack.actor.edition != FIRST_EDITION:
        return ", ".join(filter(None, [f"{kind} Attack Roll: {attack.attack_bonus:+}", where.removesuffix(".")]))
    target = attack.part("target")["affects.special"].text or "one target"
    opening = f"{kind} {'Spell' if attack.is_spell else 'Weapon'} Attack: {attack.attack_bonus:+} to hit"
    return ", ".join(filter(None, [opening, where, target]))


def damage_words(damage: Damage, shows_average: bool = True) -> str:
    roll = spaced(damage.roll)
    if shows_average and damage.roll.handfuls:
        roll = f"{max(rounded_average(damage.roll), 1)} ({roll})"
    return f"{roll} {damage.type}".strip()


def hit_line(attack: Activity, two_handed: bool = False) -> str:
    parts = [f"{damage_words(part)} damage" for part in attack.damage(two_handed)]
    return f"Hit: {' plus '.join(parts)}" if parts else "Hit:"
