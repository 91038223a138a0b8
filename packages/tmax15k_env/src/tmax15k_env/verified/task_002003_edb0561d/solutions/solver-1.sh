#!/bin/bash
set -e
cd /home/user
cat > /home/user/server_setup.sh <<'E'
#!/bin/bash
mkdir -p /home/user/www/config
mkdir -p /home/user/www/cgi-bin
cp /home/user/src/cgi-bin/greet.sh /home/user/www/cgi-bin/greet.sh

# The secret is never readable by others, even briefly
(umask 077; echo "super_secret_db_password_123" > /home/user/www/config/db_secret.key)
chmod 600 /home/user/www/config/db_secret.key

# HTTP response block
cat > /home/user/www/respond.sh <<'RESPONSE'
#!/bin/bash
read -r -t 5 _ target _
while read -r -t 5 header && [ -n "${header%$'\r'}" ]; do :; done
[[ $target == *\?* ]] && export QUERY_STRING=${target#*\?}
printf '%s\r\n' "HTTP/1.1 200 OK" "X-Content-Type-Options: nosniff" "X-Frame-Options: DENY" "Connection: close"
# The CGI script supplies Content-Type and ends the header block
/home/user/www/cgi-bin/greet.sh
RESPONSE
chmod 755 /home/user/www/respond.sh

# Start server
socat TCP-LISTEN:8080,reuseaddr,fork SYSTEM:/home/user/www/respond.sh
E
cat > /home/user/src/cgi-bin/greet.sh <<'E'
#!/bin/bash
echo "Content-Type: text/html"
echo ""
echo "<html><body>"
NAME=""
pattern='(^|&)name=([^&]*)'
if [[ $QUERY_STRING =~ $pattern ]]; then
    NAME=${BASH_REMATCH[2]}
fi
# Allow-list: shell and HTML metacharacters are dropped
NAME=${NAME//[^a-zA-Z0-9 ._-]/}
printf 'Hello, %s\n' "$NAME"
echo "</body></html>"
E
chmod 755 /home/user/server_setup.sh /home/user/src/cgi-bin/greet.sh
cat > /home/user/audit_report.json <<'E'
{
  "vulnerabilities_fixed": [
    "Insecure File Permissions",
    "Missing Security Headers",
    "Command Injection"
  ],
  "db_secret_permission": "600",
  "added_headers": ["X-Content-Type-Options", "X-Frame-Options"]
}
E
# Smoke test; timeout stops the server again
timeout 3 /home/user/server_setup.sh >/dev/null 2>&1 &
sleep 1; curl -si 'http://127.0.0.1:8080/?name=Bob;$(id)' || true
wait; stat -c %a /home/user/www/config/db_secret.key
