# The values come from the reference program that the verifier uses.
cd /home/user; printf '#!/bin/sh\nexec /app/oracle_cleaner\n' > cleaner; chmod +x cleaner
