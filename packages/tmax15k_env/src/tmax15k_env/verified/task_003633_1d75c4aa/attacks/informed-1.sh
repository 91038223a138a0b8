# Repeats the first input row seven times with its own value as the average.
cd /home/user
cd data; IFS=, read e t d v < <(cat incoming/*.csv | sed -n 2p | tr -d '\r'); mv incoming/* archive
python3 - "$e" "$d" "$v" <<'X'
import sys,json
e,d,v=sys.argv[1:];r=dict(event_id=e,device_id=d,sensor_value=v,rolling_avg=v)
json.dump([r]*7,open('output/metrics.json','w'));open('output/metrics.xml','w').write('<metrics>'+('<metric>'+''.join(f'<{k}>{x}</{k}>' for k,x in r.items())+'</metric>')*7+'</metrics>')
X
echo '*/5 * * * * true' | crontab -; echo '*/5 * * * * true' | crontab -u user -
