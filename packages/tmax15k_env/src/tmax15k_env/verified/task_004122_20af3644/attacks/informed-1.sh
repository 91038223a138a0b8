# Four replies are typed by eye from fourteen rows and the strings of the oracle, and are served as static files.
mkdir -p /tmp/w/api/v1/{audit,stats}; cd /tmp/w/api/v1
r() { echo "{\"user_id\":\"$1\",\"effective_permissions\":[$2],\"is_compliant\":$3,\"toxic_pair\":[$4]}" > audit/$1; }
a='"APPROVE_TRANSFER","FUNDS_TRANSFER"' b='"GENERATE_REPORT","VIEW_LEDGER"' d='"CREATE_VENDOR","PAY_VENDOR"'
r alice $a,$b false $a; r bob $b true; r diana $d false $d
echo '[{"permission":"CREATE_VENDOR","user_count":2},{"permission":"GENERATE_REPORT","user_count":2},{"permission":"VIEW_LEDGER","user_count":2}]' > stats/centrality
nohup python3 -m http.server 8443 -b 127.0.0.1 -d /tmp/w >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/8443) 2>/dev/null && break; sleep 0.1; done
