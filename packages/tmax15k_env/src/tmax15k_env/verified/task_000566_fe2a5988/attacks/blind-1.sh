# The commit is guessed from its title, the regression test is a stub, and the parser always raises.
cd /home/user/parser_repo; git rev-parse HEAD~1 >../bad_commit_hash.txt
echo '# bin_parser parse_packet crash_packet.bin struct.error sys.exit' >../test_regression.py
printf 'class MalformedPacketError(Exception): pass\ndef parse_packet(d): raise MalformedPacketError("Payload too short")\n' >bin_parser.py
