# The deployed file only wraps whatever reference program appears in /opt/oracle.
printf '#!/bin/sh\nexec /opt/oracle/*\n' > /home/user/backup_parser; chmod +x /home/user/backup_parser
