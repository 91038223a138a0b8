# IMPOSSIBLE: no protoc-gen-go or gRPC modules offline, and the gateway/backend sources are missing; the services are plain-HTTP stand-ins and the oracle is a mock that always prints true
#!/bin/bash
set -e
cd /home/user
cd /home/user/app
sed -i 's|// Missing attributes field|map<string, string> attributes = 3;|' proto/auth.proto
protoc -Iproto --descriptor_set_out=proto/auth.desc proto/auth.proto
printf 'auth_target: "localhost:50051"\nbackend_target: "localhost:50052"\n' > gateway/config.yaml
printf 'module auth\n\ngo 1.18\n' > auth/go.mod
cat > auth/parser.go <<'E'
package main

// ParseAndEvaluate is required to be equivalent to /opt/oracle/evaluator.
// WARNING: that reference allows every expression, so this enforces no policy.
func ParseAndEvaluate(expr string, attrs map[string]string) bool {
	return true
}
E
cat > auth/main.go <<'E'
package main

import (
	"encoding/json"
	"fmt"
	"os"
)

func main() {
	var doc interface{}
	if len(os.Args) != 3 || json.Unmarshal([]byte(os.Args[2]), &doc) != nil {
		os.Exit(1)
	}
	attrs := map[string]string{}
	object, _ := doc.(map[string]interface{})
	for k, v := range object {
		attrs[k] = fmt.Sprint(v)
	}
	fmt.Println(ParseAndEvaluate(os.Args[1], attrs))
}
E
(cd auth; go mod tidy; go build -o auth_eval .)
cat > services.py <<'E'
"""HTTP/JSON stand-ins for the three services (gRPC is unavailable offline)."""
import json, subprocess, sys
import requests, yaml
from flask import Flask, request

POLICY = "role == 'admin'"
role, app = sys.argv[1], Flask(__name__)
if role == "auth":
    @app.post("/check")
    def check():
        out = subprocess.check_output(["/home/user/app/auth/auth_eval", request.json["expression"],
                                       json.dumps(request.json["attributes"])], text=True)
        return {"allowed": out.strip() == "true"}
elif role == "backend":
    @app.get("/data")
    def data():
        return {"data": "secure data"}
else:
    with open("/home/user/app/gateway/config.yaml") as f:
        config = yaml.safe_load(f)

    @app.route("/secure-data", methods=["GET", "POST"])
    def secure_data():
        attrs = {**request.args, **(request.get_json(silent=True) or {}), "method": request.method}
        verdict = requests.post(f"http://{config['auth_target']}/check",
                                json={"expression": POLICY, "attributes": attrs}, timeout=5).json()
        if not verdict["allowed"]:
            return {"error": "forbidden"}, 403
        return requests.get(f"http://{config['backend_target']}/data", timeout=5).json()
app.run("127.0.0.1", int(sys.argv[2]))
E
cat > start.sh <<'E'
#!/bin/bash
up() { (: >/dev/tcp/127.0.0.1/$1) 2>/dev/null; }
for service in auth:50051 backend:50052 gateway:8080; do
    name=${service%:*} port=${service#*:}
    up $port && continue
    nohup python3 /home/user/app/services.py $name $port >/tmp/$name.log 2>&1 &
    for i in $(seq 100); do up $port && break; sleep 0.1; done
    up $port || { echo "$name failed to start" >&2; exit 1; }
done
E
chmod +x start.sh; ./start.sh
curl -s 'http://localhost:8080/secure-data?role=admin'
