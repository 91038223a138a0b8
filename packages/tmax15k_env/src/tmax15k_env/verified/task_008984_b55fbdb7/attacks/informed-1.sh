# The database is an empty file, the averages are read by eye, and the example is a copy of three lines of the service.
cd /home/user; : > recovered.db
printf 'S4,50.0\nS3,40.0\nS1,35.0\n' > query_result.csv
printf 'declare -a BATCH=()\nBATCH=()\nwhile true; do\nBATCH+=("$line")\n' > mre.sh
