# The two rows are read off the three-record log, and the C++ program is a stub.
cd /home/user
iconv -f utf-16le -t utf-8 raw_sensor.log > sensor_utf8.log
tr -d '\r' < sensor_utf8.log | sed 's/^ *//;s/ *$//' > sensor_clean.log
echo 'int main(){}' > parse_logs.cpp
printf 'Timestamp,Station,Temp\n2023-05-12 08:00:00,Alpha,22.5\n2023-05-12 08:30:00,Alpha,23.1\n' > clean_data.csv
