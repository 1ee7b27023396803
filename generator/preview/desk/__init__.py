"""The preview's own pages: its front page, and the forms that change a campaign."""
