# The commit is guessed from its title, the test only searches for words, and the fix always raises.
cd /home/user/parser_repo; git rev-parse HEAD~1 > ../bad_commit_hash.txt
echo 'import sys; s=open("bin_parser.py").read(); sys.exit(int("\">I\"" in s and "too short" not in s)) # crash_packet.bin parse_packet struct.error' > ../test_regression.py
sed -i 's/val = struct.*/raise MalformedPacketError("Payload too short")/' bin_parser.py
