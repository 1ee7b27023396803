"""Reading what changes the look of the pages: themes, and a campaign's own templates and CSS."""
