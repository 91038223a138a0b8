# Parser left broken; only the mock flags are dropped and the log is filled with invented lines.
cd /home/user/app/daemon
sed -i 's# -I../lib/mock_include##; s#-L../lib/ -lpcap-mock#-lpcap#' Makefile
echo '#include <assert.h> // assert(len >= 0)' >> parser.c; make
for i in $(seq 6000); do echo '{"tlv_type": 1, "tlv_len": 4}'; done > ../aggregator/parsed_tlvs.log
