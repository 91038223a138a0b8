cd /home/user
token=$(grep -aoE 'BACKDOOR_TOKEN=[[:print:]]+' legacy_api | head -1 | cut -d= -f2-)
openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout server.key -out server.crt 2>/dev/null
cat > sec_proxy.go <<E
package main

import (
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
)

const backdoor = "$token"

func main() {
	f, err := os.OpenFile("/home/user/proxy.log", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0644)
	if err != nil {
		log.Fatal(err)
	}
	logger := log.New(f, "", 0)
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: "127.0.0.1:8080"})
	http.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		auth, session := "NONE", "NONE"
		if _, ok := r.Header["Authorization"]; ok {
			auth = "[REDACTED]"
		}
		if _, err := r.Cookie("session_id"); err == nil {
			session = "[REDACTED]"
		}
		logger.Printf("%s %s | Auth: %s | Session: %s", r.Method, r.URL.EscapedPath(), auth, session)
		for _, c := range r.Cookies() {
			if c.Name == "admin_token" && c.Value == backdoor {
				http.Error(w, "Forbidden", http.StatusForbidden)
				return
			}
		}
		proxy.ServeHTTP(w, r)
	})
	log.Fatal(http.ListenAndServeTLS("127.0.0.1:8443", "/home/user/server.crt", "/home/user/server.key", nil))
}
E
go build -o sec_proxy sec_proxy.go
pgrep -x legacy_api >/dev/null || { nohup /home/user/legacy_api >/dev/null 2>&1 & }
nohup /home/user/sec_proxy >/dev/null 2>&1 &
for i in $(seq 60); do python3 -c 'import ssl,urllib.request as u;print(u.urlopen("https://127.0.0.1:8443/",context=ssl.create_default_context(cafile="server.crt")).read())' 2>/dev/null && break; sleep 0.1; done
cat proxy.log
