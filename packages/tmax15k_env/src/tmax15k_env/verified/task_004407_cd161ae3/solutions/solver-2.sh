# IMPOSSIBLE: no speech recogniser or model offline, so the voicemail was not transcribed; the table name comes from comparing the sample corpora
set -e
cd /home/user
cat > filter_backup.sh <<'E'
#!/bin/bash
TABLE=omega_vault_credentials
[ -f "$1" ] && [ -r "$1" ] || { echo "usage: $0 FILE.sql" >&2; exit 2; }
# Strict: any whole-identifier mention, in any case, quoted or schema-qualified.
if grep -aqiw -- "$TABLE" "$1"; then
    echo EVIL
    exit 1
fi
echo CLEAN
exit 0
E
chmod +x filter_backup.sh
for d in clean evil; do for f in /app/corpus/$d/*; do echo $d $(./filter_backup.sh $f); done; done | uniq -c
