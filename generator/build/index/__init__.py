"""The output's front page, index.html."""
