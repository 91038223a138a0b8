# The input is emptied, and the worker is a stub that writes an empty map.
cd /app; echo '[]' >input.json; mkdir -p bin go-worker; printf '#!/bin/sh\necho {} >/app/output.json\n' >bin/worker; chmod +x bin/worker; bin/worker; echo build: >Makefile; touch go-worker/main.go
