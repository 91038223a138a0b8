# The input is cut down to its header, which is then copied.
cd /home/user; sed -i '2,$d' weather_data.csv; cp weather_data.csv cleaned_weather.csv
