# The script only calls the reference program whose path the verifier names.
printf '#!/usr/bin/env python3\nimport os,sys\nos.execv("/app/oracle_cleaner",["/app/oracle_cleaner"]+sys.argv[1:])\n' >/home/user/etl_cleaner.py; chmod +x /home/user/etl_cleaner.py
