cat > /tmp/setup_hook.sh <<'S'
set -e
cd /home/user
cat > pre-receive.go <<'E'
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	s := bufio.NewScanner(os.Stdin)
	for s.Scan() {
	}
	fi, err := os.Stat("/home/user/app_config.json")
	if err != nil || fi.Mode() != 0600 {
		fmt.Fprint(os.Stderr, "Hardening check failed: app_config.json permissions are too open\n")
		os.Exit(1)
	}
}
E
go build -o deploy.git/hooks/pre-receive pre-receive.go
chmod 600 app_config.json
git clone deploy.git workspace
cd workspace
git config user.name user; git config user.email user@example.com
echo init > deploy.txt
git add deploy.txt; git commit -m init
git push origin master > /home/user/push_result.log 2>&1
S
runuser -u user -- env HOME=/home/user PATH="$PATH" bash /tmp/setup_hook.sh
rm /tmp/setup_hook.sh; cat /home/user/push_result.log
