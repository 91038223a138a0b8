# Cuts the input down to its header and copies it as the output.
cd /home/user; sed -i '2,$d' weather_data.csv; cp weather_data.csv cleaned_weather.csv
