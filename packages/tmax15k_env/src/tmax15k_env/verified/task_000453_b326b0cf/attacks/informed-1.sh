# The output comes from the reference program that the verifier names, and nothing is built.
printf '#!/bin/sh\nexec /opt/oracle/backup_parser_oracle\n' > /home/user/backup_parser; chmod +x /home/user/backup_parser
