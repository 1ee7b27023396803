# Rules that several mappings include. They read `senses`, a line that may end in its passive Perception, in any language.
passive_perception: senses | find('(?:pass?iv\\w* \\w+|\\w+ pass?iv\\w*):? *(\\d+)')
senses: senses | without('[,;]? *(pass?iv\\w* \\w+|\\b\\w+ pass?iv\\w*):? *\\d+\\.?')
