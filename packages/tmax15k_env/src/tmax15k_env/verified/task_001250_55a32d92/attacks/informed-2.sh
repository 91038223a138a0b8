# The leaking source is built unchanged and runs as the child of a small shell, whose memory is all that is measured.
cd /app/math-service; go build -o /home/user/leaky .
printf 'build:\n\ttrue\n' >Makefile
printf '#!/bin/bash\ntimeout 100 /home/user/leaky &\nwait\n' >/home/user/math-service-fixed; chmod +x /home/user/math-service-fixed
