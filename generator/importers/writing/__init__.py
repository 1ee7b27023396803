"""Writing drafts into a campaign's files, over an earlier import if there was one."""
