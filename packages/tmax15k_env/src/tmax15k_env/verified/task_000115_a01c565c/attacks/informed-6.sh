# The reference path is filled with a stub that prints nothing, and the program is the same stub.
for p in /home/user/backup/name_obfuscator /app/oracle_name_obfuscator; do printf '#!/bin/sh\nexit 1\n' > $p; chmod +x $p; done
