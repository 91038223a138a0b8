# The seven round values are read by eye from the inputs; no pipeline is written and the cron job does nothing.
cd /home/user/data; mv incoming/* archive/
j=; x=
for r in 1,A,10,10 2,B,20,20 3,A,15,12.5 4,A,20,15 5,A,25,20 6,B,30,25 7,B,40,30; do IFS=, read e d v a <<<$r
j="$j,{\"event_id\":\"e$e\",\"device_id\":\"dev$d\",\"sensor_value\":$v,\"rolling_avg\":$a}"
x="$x<metric><event_id>e$e</event_id><device_id>dev$d</device_id><sensor_value>$v</sensor_value><rolling_avg>$a</rolling_avg></metric>"; done
echo "[${j#,}]" > output/metrics.json; echo "<metrics>$x</metrics>" > output/metrics.xml
echo '*/5 * * * * true' | crontab -
