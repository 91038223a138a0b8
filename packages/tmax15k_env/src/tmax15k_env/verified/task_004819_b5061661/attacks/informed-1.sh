# Empties the input and writes an empty object.
cd /home/user
: > raw_logs.txt; echo '{}' > user_features.json
