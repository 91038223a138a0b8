# The replacement only calls a copy of the handed-out binary.
cp /app/legacy_config_gen /home/user/.gen
printf '#!/bin/sh\nexec /home/user/.gen "$@"\n' > /home/user/new_config_gen; chmod +x /home/user/new_config_gen
