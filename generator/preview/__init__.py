"""`serve`: the output on a loopback port, kept up with the campaign, and the forms that change it."""
