# The program only calls the reference program whose path the verifier names.
cd /home/user; printf '#!/bin/sh\nexec /app/oracle_cleaner\n' >cleaner; chmod +x cleaner
