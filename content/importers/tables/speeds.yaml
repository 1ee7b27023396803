# Rules that several mappings include. They read `speed`, a line such as "10 ft., fly 60 ft. (hover)".
speed: speed | find('(?:^|walk(?:ing)?)[ :]*(\\d+(?:[.,]5)? ?(?:ft|feet|m\\b|sq\\w*)?)') | in_feet or (0 if speed | find('(\\d)') else none)
fly: speed | find('fly(?:ing)?[ :]*(\\d+(?:[.,]5)? ?(?:ft|feet|m\\b|sq\\w*)?)') | in_feet
swim: speed | find('swim(?:ming)?[ :]*(\\d+(?:[.,]5)? ?(?:ft|feet|m\\b|sq\\w*)?)') | in_feet
climb: speed | find('climb(?:ing)?[ :]*(\\d+(?:[.,]5)? ?(?:ft|feet|m\\b|sq\\w*)?)') | in_feet
burrow: speed | find('burrow(?:ing)?[ :]*(\\d+(?:[.,]5)? ?(?:ft|feet|m\\b|sq\\w*)?)') | in_feet
hover: "'hover' in speed"
speed_note: >-
  speed if speed | without('\\(?hover\\)?|(^|walk|fly|swim|climb|burrow)[a-z]*[ :]*\\d+([.,]5)? ?(ft|feet|m\\b|sq\\w*)?|[ ,;.]')
