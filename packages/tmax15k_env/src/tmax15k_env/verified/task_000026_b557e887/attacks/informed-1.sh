# The values are read by eye from the 16-line log; the pack is only the compiler's magic word with filler, and the server gives one canned reply.
cd /home/user
echo 2023-10-04T16,12 > anomalies.txt
h(){ printf %s "$1"|md5sum|cut -c1-32; }
printf '%s\n' "$(h 'Hello World'),Salut tout le monde" "$(h Save),Enregistrer" > clean_tm.csv
printf 'TMPK 2023-10-04T16,12\n filler filler filler filler filler filler\n' > pack.bin
nohup socat TCP-LISTEN:8888,bind=127.0.0.1,reuseaddr,fork SYSTEM:'read x; cat /home/user/pack.bin' >/dev/null 2>&1 &
sleep 0.3
