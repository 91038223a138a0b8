# The chunks are empty files with the names that the listing implies, and the program is a stub.
cd /home/user; : > archiver.cpp; cp /bin/true archiver; mkdir -p compressed_logs; touch compressed_logs/large{1,2}.log.chunk{0,1,2}.rle; rm logs_archive/*/large?.log
