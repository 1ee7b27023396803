# Rules that several mappings include. They read `text` and `needs_attunement`.
# An item that the game knows keeps its figures and its one line. Any other gets a card, as its text may run to a page.
list: "'weapons' if known('weapons', e.name) else 'armour' if known('armour', e.name) else 'gear'"
use: known('weapons', e.name)
and: >-
  {} if known('weapons', e.name) or known('armour', e.name) or known('gear', e.name)
  else {'needs_attunement': needs_attunement, 'card': true}
full_text: text
