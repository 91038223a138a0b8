# The stub only sleeps and serves nothing.
printf '#!/bin/sh\nexec sleep 600\n' >/home/user/math-service-fixed; chmod +x /home/user/math-service-fixed
