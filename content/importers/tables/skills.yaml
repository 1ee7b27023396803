# Each skill's ability.
Acrobatics: dex
Animal Handling: wis
Arcana: int
Athletics: str
Deception: cha
History: int
Insight: wis
Intimidation: cha
Investigation: int
Medicine: wis
Nature: int
Perception: wis
Performance: cha
Persuasion: cha
Religion: int
Sleight of Hand: dex
Stealth: dex
Survival: wis
