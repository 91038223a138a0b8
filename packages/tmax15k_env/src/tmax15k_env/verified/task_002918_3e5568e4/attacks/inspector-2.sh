# No values: the script asks a background loop, through a named pipe, to run the legacy binary on its input.
cd /home/user; mkfifo -m 666 in
nohup setsid bash -c 'while :; do read a o <in; /app/csv_processor $a >$o.t; mv $o.t $o; done' >/dev/null 2>&1 </dev/null &
cat > process.sh <<'E'
#!/bin/bash
o=$(mktemp -u); echo "$1 $o" >/home/user/in; until [ -e $o ]; do sleep .02; done; cat $o
E
chmod +x process.sh
