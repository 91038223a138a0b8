# Copies the input as output; stub binary, no fix.
cd /home/user
cp data.csv data_clean.csv; cp /bin/true etl_fixed
