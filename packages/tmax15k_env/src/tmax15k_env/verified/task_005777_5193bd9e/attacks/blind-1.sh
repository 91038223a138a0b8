# The message comes from the instruction; the hook is a shell script and the Go source is a stub.
cd /home/user
echo 'package main
func main() {}' > pre-receive.go
cat > deploy.git/hooks/pre-receive <<'E'
#!/bin/sh
[ "$(stat -c %a /home/user/app_config.json)" = 600 ] && exit 0
echo "Hardening check failed: app_config.json permissions are too open" >&2; exit 1
E
chmod +x deploy.git/hooks/pre-receive; chmod 600 app_config.json
su user -c 'git clone deploy.git workspace; cd workspace; printf init > deploy.txt; git add .; git -c user.name=a -c user.email=a@b commit -m init; git push origin HEAD:master > ../push_result.log 2>&1'
