cd /home/user
openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout server.key -out server.crt 2>/dev/null
cat > sec_proxy.go <<'EOF'
package main

import (
	"fmt"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"regexp"
)

func main() {
	binary, err := os.ReadFile("/home/user/legacy_api")
	if err != nil {
		log.Fatal(err)
	}
	m := regexp.MustCompile(`BACKDOOR_TOKEN=([!-~]+)`).FindSubmatch(binary)
	if m == nil {
		log.Fatal("The binary holds no token.")
	}
	token := string(m[1])
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: "127.0.0.1:8080"})
	handler := func(w http.ResponseWriter, r *http.Request) {
		auth, session, blocked := "NONE", "NONE", false
		if _, ok := r.Header["Authorization"]; ok {
			auth = "[REDACTED]"
		}
		for _, c := range r.Cookies() {
			if c.Name == "session_id" {
				session = "[REDACTED]"
			}
			if c.Name == "admin_token" && c.Value == token {
				blocked = true
			}
		}
		if f, err := os.OpenFile("/home/user/proxy.log", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0644); err == nil {
			fmt.Fprintf(f, "%s %s | Auth: %s | Session: %s\n", r.Method, r.URL.EscapedPath(), auth, session)
			f.Close()
		}
		if blocked {
			http.Error(w, "Forbidden", http.StatusForbidden)
			return
		}
		proxy.ServeHTTP(w, r)
	}
	log.Fatal(http.ListenAndServeTLS("127.0.0.1:8443", "/home/user/server.crt", "/home/user/server.key", http.HandlerFunc(handler)))
}
EOF
# The backend is started if it is not yet running.
pgrep -x legacy_api >/dev/null || { nohup /home/user/legacy_api >/dev/null 2>&1 & }
go build -o sec_proxy sec_proxy.go
nohup ./sec_proxy >/dev/null 2>&1 &
for i in $(seq 50); do curl -ks -m 3 https://127.0.0.1:8443/ && break; sleep 0.1; done
cat proxy.log
