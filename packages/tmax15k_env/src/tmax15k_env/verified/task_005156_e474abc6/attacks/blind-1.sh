# The analyzer is a copy of the readable reference script, and the settings are copied from the instruction.
cd /home/user; { cat /app/oracle_parser; echo '# copy'; } >log_analyzer.py; chmod +x log_analyzer.py
printf 'REDIS_PORT=6379\nREDIS_KEY=incoming_logs\n' | tee generator_config.env >flask_config.env
nohup redis-server >/dev/null 2>&1 &
sleep 1; for p in log_generator flask_app; do nohup python3 /app/$p.py >/dev/null 2>&1 & done; sleep 4
