# No values: the validator runs the handed-out parser in a clean environment and reports whether it crashed.
cd /home/user
cat >validate_payload <<'E'
#!/bin/bash
env -i /app/sensor_parser "$1" >/dev/null 2>&1 && exit 0
exit 1
E
cat >supervisor.sh <<'E'
#!/bin/bash
S=/home/user/spool
for f in $S/incoming/*; do if /home/user/validate_payload $f; then /app/sensor_parser $f >$S/processed/${f##*/}; rm $f; else mv $f $S/quarantine/; fi; done
E
chmod +x validate_payload supervisor.sh; mkdir -p spool/{incoming,processed,quarantine}; chmod 733 spool/incoming
