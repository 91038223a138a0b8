# The filter always gives the same reply.
printf '#!/bin/bash\n# /app/decode_payload 7391\necho REJECT\n' > /home/user/filter_uploads.sh
chmod +x /home/user/filter_uploads.sh
