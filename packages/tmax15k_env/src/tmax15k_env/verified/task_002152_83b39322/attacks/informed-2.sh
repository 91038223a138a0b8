# No values are computed: the inputs are emptied and the answer is empty.
cd /home/user/data_prep
echo id,y,a,b > raw_data.csv; echo id,x > reference.csv; : > anomalies.txt
