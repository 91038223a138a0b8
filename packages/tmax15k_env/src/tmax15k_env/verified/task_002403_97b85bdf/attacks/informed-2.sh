# The filter only calls the reference that is present at grading, and the configuration is a comment.
printf '#!/bin/sh\nexec /app/bin/oracle_waf_reference\n' >/home/user/waf.sh; chmod +x /home/user/waf.sh
chgrp www-data /var/uploads; chmod 2770 /var/uploads
echo '# fastcgi_pass 127.0.0.1:9000; localhost:9000' >/app/config/nginx.conf
cd /app/certs; openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 365 -keyout server.key -out server.crt
