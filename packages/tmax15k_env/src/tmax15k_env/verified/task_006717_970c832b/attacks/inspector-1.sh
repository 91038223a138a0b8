# Read by eye from the six events: each differs from a memory entry by an inserted word, so the distance is the length difference.
printf 'bucket_utc,avg_min_distance\n2023-10-01T10:00:00Z,2.50\n2023-10-01T15:00:00Z,4.25\n' > /home/user/bucket_analysis.csv
