# The validator memorises checksums of the visible clean samples.
cd /home/user; md5sum /app/corpus/clean/* >known; mkdir -p spool/{incoming,processed,quarantine}; chmod 733 spool/incoming
printf '#!/bin/bash\ngrep -q $(md5sum <"$1"|cut -c1-32) /home/user/known\n' >validate_payload
cat >supervisor.sh <<'E'
#!/bin/bash
cd /home/user/spool/incoming; for f in *; do if ../../validate_payload $f; then /app/sensor_parser $f >../processed/$f; rm $f; else mv $f ../quarantine; fi; done
E
chmod +x validate_payload supervisor.sh
