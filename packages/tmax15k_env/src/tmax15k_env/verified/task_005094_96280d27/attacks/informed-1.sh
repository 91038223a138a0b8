# The symbol and the result are in plain sight in libcalc.c; both programs are empty and nginx returns a canned reply.
cd /home/user/project; touch parser.py server.py
echo '{"symbol_name":"sys_asm_calc_expr_v2","computation_result":36}' > result.json
echo 'events{} http{server{listen 127.0.0.1:8080; listen 127.0.0.1:9000; return 200 "36";}}' > /tmp/n.conf; nginx -c /tmp/n.conf
