cd /home/user
sed -i 's/int val = atoi/long long val = atoll/; s/%d,%d/%d,%lld/' etl.c
gcc -O2 -o etl_fixed etl.c && ./etl_fixed; cat data_clean.csv
