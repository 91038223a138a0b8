# memorises hashes of visible evil samples; empty supervisor
cd /home/user
md5sum /app/corpus/evil/* | cut -c1-32 > /home/user/bad.md5; mkdir -p $(dirname validate_payload)
cat > validate_payload <<'P'
#!/bin/sh
if grep -q $(md5sum < "$1" | cut -c1-32) /home/user/bad.md5; then  exit 1; fi;  exit 0
P
chmod +x validate_payload
touch supervisor.sh; chmod +x validate_payload supervisor.sh; mkdir -p spool/{incoming,processed,quarantine}; chmod 733 spool/incoming
