"""What a run did, from its episode records: a table of them, summaries, exports and a page."""
