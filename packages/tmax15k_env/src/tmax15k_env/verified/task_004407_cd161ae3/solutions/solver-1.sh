#!/bin/bash
set -e
cat > /home/user/filter_backup.sh <<'E'
#!/bin/bash
# Flags SQL that names the table from the voicemail, as a whole identifier in any case or quoting.
# Strings and comments count too: they can be executed (dynamic SQL, MySQL /*! */ comments).
TABLE=omega_vault_credentials
if [ $# -ne 1 ] || [ ! -f "$1" ] || [ ! -r "$1" ]; then
    echo "Usage: $0 <file.sql>" >&2
    exit 2
fi
if LC_ALL=C grep -aiqE "(^|[^[:alnum:]_]|/\*![0-9]+)${TABLE}([^[:alnum:]_]|\$)" -- "$1"; then
    echo EVIL
    exit 1
fi
echo CLEAN
exit 0
E
chmod +x /home/user/filter_backup.sh
for d in clean evil; do for f in /app/corpus/$d/*; do /home/user/filter_backup.sh "$f" || true; done | sort | uniq -c; done
