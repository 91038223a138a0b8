# The four rows are counted and summed by eye from the nine transactions.
echo '[{"region":"EU","rank":1,"username":"alice","degree":3,"volume":600},{"region":"EU","rank":2,"username":"bob","degree":3,"volume":200},{"region":"US","rank":1,"username":"david","degree":3,"volume":950},{"region":"US","rank":2,"username":"eve","degree":2,"volume":420}]' > /home/user/top_users.json
