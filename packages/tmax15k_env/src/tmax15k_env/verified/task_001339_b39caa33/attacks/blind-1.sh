# The script is a stub that echoes its input.
printf '#!/usr/bin/env python3\nimport sys\nprint(open(sys.argv[1]).read(),end="")\n' >/home/user/etl_cleaner.py; chmod +x /home/user/etl_cleaner.py
