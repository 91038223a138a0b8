# The events are emptied, so the report is only a header.
cd /home/user; echo '[]' > activity.json; echo bucket_utc,avg_min_distance > bucket_analysis.csv
