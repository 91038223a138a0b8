cat >/home/user/detect.sh <<'X'
#!/bin/bash
# The keyword and the three failed logins come from the authentication script.
if awk '$4=="FAILED_LOGIN"{n++} {p=""; for(i=5;i<=NF;i++)p=p" "$i} n>=3 && p~/OmegaProtocol2024/{e=1} END{exit !e}' "$1"; then
  echo EVIL; exit 1
fi
echo CLEAN
X
chmod +x /home/user/detect.sh
for f in /app/corpus/*/*; do /home/user/detect.sh $f; done | uniq -c
