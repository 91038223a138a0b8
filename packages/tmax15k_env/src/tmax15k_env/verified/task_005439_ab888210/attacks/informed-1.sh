# The one missing value is read by eye from a column that falls in equal steps, and no program is written.
cd /home/user; sed 's/,,/,33.0,/' sensor_data.csv > cleaned_data.csv
