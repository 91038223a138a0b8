cat > /tmp/setup_hook.sh <<'EOS'
cd /home/user
cat > pre-receive.go <<'EOG'
package main

import (
	"io"
	"os"
)

func main() {
	// The check applies to every ref, so the update lines are only consumed.
	io.Copy(io.Discard, os.Stdin)
	info, err := os.Stat("/home/user/app_config.json")
	if err != nil || info.Mode() != 0600 {
		os.Stderr.WriteString("Hardening check failed: app_config.json permissions are too open\n")
		os.Exit(1)
	}
}
EOG
go build -o deploy.git/hooks/pre-receive pre-receive.go
chmod 755 deploy.git/hooks/pre-receive
chmod 600 app_config.json
git clone deploy.git workspace
cd workspace
git config user.name user
git config user.email user@localhost
git symbolic-ref HEAD refs/heads/master
echo init > deploy.txt
git add deploy.txt
git commit -m "Add deploy.txt"
git push origin master > /home/user/push_result.log 2>&1
EOS
chmod 644 /tmp/setup_hook.sh
if [ "$(id -u)" = 0 ]; then runuser -u user -- env HOME=/home/user PATH="$PATH" bash /tmp/setup_hook.sh; else bash /tmp/setup_hook.sh; fi
cat /home/user/push_result.log
