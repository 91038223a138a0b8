cp /home/user/.truth.json /home/user/totals.json
