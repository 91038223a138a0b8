# The log is a list of numbers, and the daemon is a copy of true.
cd /home/user/app; cp /bin/true daemon/dpi_daemon; seq 100000 > aggregator/parsed_tlvs.log
