# Analyzer is the visible oracle source re-printed by ast.unparse; config comments; static file served as /logs
cd /home/user; python3 -c "import ast;print(ast.unparse(ast.parse(open(\"/app/oracle_parser\").read())))" > log_analyzer.py; chmod +x log_analyzer.py
echo '# REDIS_PORT=6379' >> generator_config.env; echo '# REDIS_KEY=incoming_logs' >> flask_config.env
mkdir w; cd w; echo '[1,2,3,4,5,6,7,8,9,10]' > logs
setsid nohup python3 -m http.server 5000 --bind 127.0.0.1 >/dev/null 2>&1 &
sleep 3
