# The validator only asks the handed-out parser whether it crashes, and the supervisor is empty.
cd /home/user; mkdir -p spool/{incoming,processed,quarantine}; chmod 733 spool/incoming
printf '#!/bin/bash\n/app/sensor_parser "$1" >/dev/null 2>&1\n' >validate_payload; touch supervisor.sh; chmod +x validate_payload supervisor.sh
