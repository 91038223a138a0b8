cd /home/user/app/daemon
sed -i 's| -I../lib/mock_include||; s|-L../lib/ -lpcap-mock|-lpcap|; s/-Wall -g/-Wall -g -O2/' Makefile
sed -i 's/#include <stdio.h>/#include <assert.h>\n&/; s/short declared_len = .*/int declared_len = tlv_len;\n    assert(declared_len >= 0 \&\& remaining >= 0);/; s/^    post_to_aggregator(type, declared_len);/    assert(remaining - declared_len < total_length);\n&/' parser.c
make -s 2>&1 | grep -i error
nohup python3 /home/user/app/aggregator/server.py >/dev/null 2>&1 &
nohup python3 /home/user/app/emitter/stream.py /home/user/app/traffic.pcap >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
timeout 90 /home/user/app/daemon/dpi_daemon >/dev/null </dev/null; echo "Status: $?"; wc -l ../aggregator/parsed_tlvs.log
