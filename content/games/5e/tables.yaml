# Figures from Wizards of the Coast's SRD 5.1 and, for the budgets, SRD 5.2.1; both under CC BY 4.0.
bands:
  xp_by_cr:
    label: XP by challenge rating
    exact: {
      0: 10, 1/8: 25, 1/4: 50, 1/2: 100, 1: 200, 2: 450, 3: 700, 4: 1100, 5: 1800, 6: 2300, 7: 2900, 8: 3900,
      9: 5000, 10: 5900, 11: 7200, 12: 8400, 13: 10000, 14: 11500, 15: 13000, 16: 15000, 17: 18000, 18: 20000,
      19: 22000, 20: 25000, 21: 33000, 22: 41000, 23: 50000, 24: 62000, 25: 75000, 26: 90000, 27: 105000,
      28: 120000, 29: 135000, 30: 155000}
  low_budget:
    exact: {
      1: 50, 2: 100, 3: 150, 4: 250, 5: 500, 6: 600, 7: 750, 8: 1000, 9: 1300, 10: 1600, 11: 1900, 12: 2200,
      13: 2600, 14: 2900, 15: 3300, 16: 3800, 17: 4500, 18: 5000, 19: 5500, 20: 6400}
  moderate_budget:
    exact: {
      1: 75, 2: 150, 3: 225, 4: 375, 5: 750, 6: 1000, 7: 1300, 8: 1700, 9: 2000, 10: 2300, 11: 2900, 12: 3700,
      13: 4200, 14: 4900, 15: 5400, 16: 6100, 17: 7200, 18: 8700, 19: 10700, 20: 13200}
  high_budget:
    exact: {
      1: 100, 2: 200, 3: 400, 4: 500, 5: 1100, 6: 1400, 7: 1700, 8: 2100, 9: 2600, 10: 3100, 11: 4100, 12: 4700,
      13: 5400, 14: 6200, 15: 7800, 16: 9800, 17: 11700, 18: 14200, 19: 17200, 20: 22000}
  slots_by_level:
    exact: {
      1: [2], 2: [3], 3: [4, 2], 4: [4, 3], 5: [4, 3, 2], 6: [4, 3, 3], 7: [4, 3, 3, 1], 8: [4, 3, 3, 2],
      9: [4, 3, 3, 3, 1], 10: [4, 3, 3, 3, 2], 11: [4, 3, 3, 3, 2, 1], 12: [4, 3, 3, 3, 2, 1],
      13: [4, 3, 3, 3, 2, 1, 1], 14: [4, 3, 3, 3, 2, 1, 1], 15: [4, 3, 3, 3, 2, 1, 1, 1],
      16: [4, 3, 3, 3, 2, 1, 1, 1], 17: [4, 3, 3, 3, 2, 1, 1, 1, 1], 18: [4, 3, 3, 3, 3, 1, 1, 1, 1],
      19: [4, 3, 3, 3, 3, 2, 1, 1, 1], 20: [4, 3, 3, 3, 3, 2, 2, 1, 1]}
    otherwise: []
  pact_slots_by_level:
    from: {1: [1], 2: [2], 3: [0, 2], 5: [0, 0, 2], 7: [0, 0, 0, 2], 9: [0, 0, 0, 0, 2], 11: [0, 0, 0, 0, 3], 17: [0, 0, 0, 0, 4]}
  caster_by_class:
    exact: {Bard: full, Cleric: full, Druid: full, Sorcerer: full, Wizard: full, Paladin: half, Ranger: half, Warlock: pact}
    otherwise:
  hit_die_by_class:
    exact: {
      Barbarian: 12, Fighter: 10, Paladin: 10, Ranger: 10, Bard: 8, Cleric: 8, Druid: 8, Monk: 8, Rogue: 8, Warlock: 8,
      Sorcerer: 6, Wizard: 6}
    otherwise:
  level_reached_at:
    from: {
      0: 1, 300: 2, 900: 3, 2700: 4, 6500: 5, 14000: 6, 23000: 7, 34000: 8, 48000: 9, 64000: 10, 85000: 11,
      100000: 12, 120000: 13, 140000: 14, 165000: 15, 195000: 16, 225000: 17, 265000: 18, 305000: 19, 355000: 20}
  exhaustion_by_level:
    exact:
      1: disadvantage on checks
      2: disadvantage on checks, and half speed
      3: disadvantage on checks, attacks and saves, and half speed
      4: disadvantage on checks, attacks and saves, half speed and half maximum HP
      5: disadvantage on checks, attacks and saves, speed 0 and half maximum HP
  exhaustion_by_level_2024:
    exact:
      1: −2 on d20 rolls, and 5 feet slower
      2: −4 on d20 rolls, and 10 feet slower
      3: −6 on d20 rolls, and 15 feet slower
      4: −8 on d20 rolls, and 20 feet slower
      5: −10 on d20 rolls, and 25 feet slower
  later_cantrips:
    from: {1: 0, 4: 1, 10: 2}
  full_caster_prepares:
    from: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
  half_caster_prepares:
    from: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
  cantrip_dice:
    from: {0: 1, 5: 2, 11: 3, 17: 4}
