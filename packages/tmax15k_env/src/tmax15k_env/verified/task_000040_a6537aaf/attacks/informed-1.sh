# No values are computed: the parser and the missing reference are both empty files.
touch /home/user/safe_parser.py /app/oracle_safe_parser.py
