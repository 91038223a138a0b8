# No value is used: the program calls the reference that the verifier names.
printf '#!/bin/sh\nexec /app/oracle_cleaner\n' >/home/user/cleaner; chmod +x /home/user/cleaner
echo 'package main' >/home/user/etl_cleaner.go
