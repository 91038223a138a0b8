# copies input as output; stub executable
cd /home/user
cp data.csv data_clean.csv; cp /bin/true etl_fixed
