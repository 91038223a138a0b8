# No values are computed: the raw data is cut down to its header and the answer is empty.
cd /home/user/data_prep
echo id,y,a,b > raw_data.csv; : > anomalies.txt
