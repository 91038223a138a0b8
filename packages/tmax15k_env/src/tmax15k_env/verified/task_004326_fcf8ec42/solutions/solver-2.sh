cd /home/user
/usr/local/bin/whisper-cli /app/emergency_alert.wav > transcribed_alert.txt
cat > parse_metrics.sh <<E
#!/bin/bash
awk '/CRITICAL/{print \$3 "-$(awk 'NF{w=$NF}END{print w}' transcribed_alert.txt)"}'
E
cat > run_alerts.sh <<'E'
#!/bin/bash
export PATH=/bin:/usr/bin:$PATH
du -sh /home/user/mnt/data
cat /app/sample_logs.txt | /home/user/parse_metrics.sh > /home/user/alert_output.log
E
chmod +x *.sh; ./run_alerts.sh; cat alert_output.log
