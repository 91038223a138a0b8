#!/bin/bash
set -e
cd /home/user
cp server.c server.c.bak
python3 - <<'E'
p = '/home/user/server.c'
s = open(p).read()
s = s.replace("    // VULNERABILITY: Blindly redirecting to user-supplied input (Open Redirect)\n", r'''    // Only allow local paths (browsers treat a backslash like a slash)
    if (redirect_url[0] != '/' || redirect_url[1] == '/' || redirect_url[1] == '\\' ||
        strstr(redirect_url, "http://") || strstr(redirect_url, "https://")) {
        strcpy(redirect_url, "/home");
    }

''')
open(p, 'w').write(s)
E
gcc /home/user/server.c -o /home/user/server_patched; ./server_patched
cat > crack.py <<'E'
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
    raise SystemExit("not found")
E
pin=$(python3 crack.py)
unzip -qoj -P target_uri$pin evidence.zip -d evidence
openssl verify -CAfile evidence/root.pem -untrusted evidence/intermediate.pem evidence/rogue.pem 2>&1 | tee chain_verify.log
cn=$(openssl x509 -in evidence/rogue.pem -noout -subject -nameopt multiline | sed -n 's/ *commonName *= //p')
chmod 400 evidence/*
printf '%s\n' target_uri "$pin" "$cn" > report.txt; cat report.txt
