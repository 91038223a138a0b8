cd /home/user/app/daemon
sed -i 's| -I../lib/mock_include||; s|-L../lib/ -lpcap-mock|-lpcap|' Makefile
sed -i 's/#include <stdio.h>/#include <assert.h>\n&/; s/short declared_len = .*/int declared_len = tlv_len;\n    assert(declared_len >= 0 \&\& remaining >= 0);/; s/^    post_to_aggregator(type, declared_len);/    assert(remaining - declared_len >= 0);\n&/' parser.c
make 2>&1 | tail -2
nohup python3 /home/user/app/aggregator/server.py >/dev/null 2>&1 &
nohup python3 /home/user/app/emitter/stream.py /home/user/app/traffic.pcap >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.2; done
nohup /home/user/app/daemon/dpi_daemon >/dev/null 2>&1 &
pid=$!; end=$((SECONDS + 85))
while kill -0 $pid 2>/dev/null && [ $SECONDS -lt $end ]; do sleep 0.3; done
wc -l ../aggregator/parsed_tlvs.log
