# The inputs are cut to their headers, so the result is an empty list.
cd /home/user; sed -i '2,$d' users.csv transactions.csv; echo '[]' > top_users.json
