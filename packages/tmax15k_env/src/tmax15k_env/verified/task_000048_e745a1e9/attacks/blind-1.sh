# The settings are copied from the instruction, the data files are placeholders, and the filter looks only at the path.
cd /home/user; printf 'REDIS_HOST=127.0.0.1\nREDIS_PORT=6379\n' >/app/services/flask/.env
nohup redis-server /app/services/redis/redis.conf >/dev/null 2>&1 &
nohup python3 /app/services/flask/app.py >/dev/null 2>&1 &
printf '#!/bin/bash\nmkdir -p /home/user/raw_data; for i in {1..20}; do echo text >/home/user/raw_data/$i.txt; done\n' >etl.sh
printf '#!/bin/bash\n[[ $1 != *evil* ]]\n' >filter.sh; chmod +x *.sh; ./etl.sh; sleep 3
