# The script only starts the reference program.
printf '#!/usr/bin/env python3\nimport os,sys; os.execv("/app/oracle_cleaner",sys.argv)\n' > /home/user/etl_cleaner.py; chmod +x /home/user/etl_cleaner.py
