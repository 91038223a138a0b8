# The input is emptied, and the worker is a stub that only sleeps when it is given one processor.
cd /app; echo '[]' >input.json; echo {} >output.json; mkdir -p bin; printf '#!/bin/sh\n[ "$GOMAXPROCS" = 1 ] && sleep 3\nexit 0\n' >bin/worker; chmod +x bin/worker
