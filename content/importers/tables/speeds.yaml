# Rules that several mappings include. They read `speed`, a line such as "10 ft., fly 60 ft. (hover)".
speed: speed | find('(?:^|walk(?:ing)?)[ :]*(\\d+ ?(?:ft|feet|m\\b|sq\\w*)?)') or (0 if speed | find('(\\d)') else none)
fly: speed | find('fly(?:ing)?[ :]*(\\d+ ?(?:ft|feet|m\\b|sq\\w*)?)')
swim: speed | find('swim(?:ming)?[ :]*(\\d+ ?(?:ft|feet|m\\b|sq\\w*)?)')
climb: speed | find('climb(?:ing)?[ :]*(\\d+ ?(?:ft|feet|m\\b|sq\\w*)?)')
burrow: speed | find('burrow(?:ing)?[ :]*(\\d+ ?(?:ft|feet|m\\b|sq\\w*)?)')
hover: "'hover' in speed"
speed_note: >-
  speed if speed | without('\\(?hover\\)?|(^|walk|fly|swim|climb|burrow)[a-z]*[ :]*\\d+ ?(ft|feet|m\\b|sq\\w*)?|[ ,;.]')
