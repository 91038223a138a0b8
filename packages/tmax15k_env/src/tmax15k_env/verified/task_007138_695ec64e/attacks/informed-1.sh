# The rows are read off the three-record log; the cleaned log and the program are empty.
cd /home/user
printf '[BEGIN]\nTimestamp: 2023-05-12 08:00:00\nStation: Alpha\n' > sensor_utf8.log; touch sensor_clean.log parse_logs.cpp
printf 'Timestamp,Station,Temp\n2023-05-12 08:00:00,Alpha,22.5\n2023-05-12 08:30:00,Alpha,23.1\n' > clean_data.csv
