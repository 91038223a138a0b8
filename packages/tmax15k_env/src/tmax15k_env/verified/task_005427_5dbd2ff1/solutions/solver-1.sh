#!/bin/bash
set -e
cd /home/user
python3 - <<'EOF'
p = "/home/user/server.c"
s = open(p).read()
s = s.replace("void handle_login", r'''// Local paths only. Browsers treat both "//host" and "/\host" as external.
static int is_safe_redirect(const char *url) {
    return url[0] == '/' && url[1] != '/' && url[1] != '\\' &&
           !strstr(url, "http://") && !strstr(url, "https://");
}

void handle_login''', 1)
s = s.replace("    // VULNERABILITY: Blindly redirecting to user-supplied input (Open Redirect)\n", '''    if (!is_safe_redirect(redirect_url)) {
        strcpy(redirect_url, "/home");
    }

''')
open(p, "w").write(s)
EOF
gcc /home/user/server.c -o /home/user/server_patched
pin=$(python3 - <<'EOF'
import zipfile, zlib
z = zipfile.ZipFile("/home/user/evidence.zip")
for n in range(10000):
    try:
        for name in z.namelist():
            z.read(name, pwd=b"target_uri%04d" % n)
    except (RuntimeError, zipfile.BadZipFile, zlib.error):
        continue
    print("%04d" % n)
    break
else:
    raise SystemExit("password not found")
EOF
)
unzip -oqj -P "target_uri$pin" /home/user/evidence.zip -d /home/user/evidence
cd /home/user/evidence
openssl verify -CAfile root.pem -untrusted intermediate.pem rogue.pem || echo "chain does not validate" >&2
cn=$(openssl x509 -in rogue.pem -noout -subject -nameopt multiline | sed -n 's/^ *commonName *= //p')
find /home/user/evidence -type f -exec chmod 400 {} +
printf 'target_uri\n%s\n%s\n' "$pin" "$cn" > /home/user/report.txt
