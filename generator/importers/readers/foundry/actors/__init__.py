"""An actor and its items, with the figures that Foundry works out for them."""
