# The six events are plain extensions or cuts of memory entries, so the values are length differences read by eye; no program is written.
printf 'bucket_utc,avg_min_distance\n2023-10-01T10:00:00Z,2.50\n2023-10-01T15:00:00Z,4.25\n' > /home/user/bucket_analysis.csv
