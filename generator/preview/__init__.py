"""`serve`: the output on a loopback port, kept up with the campaign as it is edited."""
