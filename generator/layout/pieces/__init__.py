"""Documents that are cut up: cards, tents, tokens, the ruler, handouts and map tiles."""
