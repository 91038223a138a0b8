"""What the commands show of audits: summaries, comparisons, trends and the page."""
