# The handed-out binary is wrapped unchanged.
printf 'import os,sys\nos.execv("/app/suspicious_parser.bin",["p",sys.argv[1]])\n' > /home/user/safe_parser.py
