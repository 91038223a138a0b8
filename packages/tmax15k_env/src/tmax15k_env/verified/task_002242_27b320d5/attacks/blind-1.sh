# The tool is a stub that makes an empty file; nothing is parsed or mailed.
cd /home/user; mkdir -p bin restore_out; printf '#!/bin/sh\n: >/home/user/restore_out/recovered.bin\n' >bin/restore_tool; chmod +x bin/restore_tool; bin/restore_tool
nginx -c /home/user/nginx/nginx.conf; sleep 1
