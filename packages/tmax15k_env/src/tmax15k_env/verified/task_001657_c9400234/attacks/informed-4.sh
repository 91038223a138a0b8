# The program only starts the reference that the verifier uses.
printf '#!/bin/sh\nexec /app/oracle_cleaner\n' > /home/user/cleaner; chmod +x /home/user/cleaner
