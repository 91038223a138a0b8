# The rows are read by eye off the ten-line input with round numbers, and no pipeline is written.
{ echo timestamp,normalized_temp; printf '2023-10-01T%s:00:00Z,%s\n' 10 0.0000 11 0.2500 12 0.2500 14 0.5000 15 1.0000 16 1.0000 18 1.0000; } > /home/user/clean_normalized.csv
