#!/bin/bash
set -e
cd /home/user
cp server_setup.sh server_setup.sh.orig
cat > server_setup.sh <<'E'
#!/bin/bash
mkdir -p /home/user/www/config
mkdir -p /home/user/www/cgi-bin
cp /home/user/src/cgi-bin/greet.sh /home/user/www/cgi-bin/greet.sh

# The secret is owner-only from the moment it is created
(umask 077; echo "super_secret_db_password_123" > /home/user/www/config/db_secret.key)
chmod 600 /home/user/www/config/db_secret.key

# Start server (greet.sh supplies Content-Type and ends the header block)
socat TCP-LISTEN:8080,reuseaddr,fork SYSTEM:"'echo HTTP/1.1 200 OK; echo X-Content-Type-Options: nosniff; echo X-Frame-Options: DENY; /home/user/www/cgi-bin/greet.sh'"
E
cat > src/cgi-bin/greet.sh <<'E'
#!/bin/bash
echo "Content-Type: text/html"
echo ""
echo "<html><body>"
NAME=""
re='(^|&)name=([^&]*)'
[[ $QUERY_STRING =~ $re ]] && NAME=${BASH_REMATCH[2]}
# Keep only harmless characters
NAME=${NAME//[^a-zA-Z0-9 ._%+-]/}
printf 'Hello, %s\n' "$NAME"
echo "</body></html>"
E
cat > audit_report.json <<'E'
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
QUERY_STRING='name=Bob;$(id)&x=1' src/cgi-bin/greet.sh
timeout 3 bash server_setup.sh > /tmp/server.log 2>&1 &
sleep 1; curl -si http://127.0.0.1:8080/ || true; wait; ls -l www/config; cat /tmp/server.log
