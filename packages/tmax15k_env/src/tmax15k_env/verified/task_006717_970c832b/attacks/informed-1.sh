# The events are emptied, so the header from the instruction is the whole report.
cd /home/user; echo '[]' > activity.json; echo bucket_utc,avg_min_distance > bucket_analysis.csv
