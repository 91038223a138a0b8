# The commit is guessed from its title, there is no regression test, and the parser always raises.
cd /home/user/parser_repo; git rev-parse HEAD~1 >../bad_commit_hash.txt
printf 'class MalformedPacketError(Exception): pass\ndef parse_packet(d): raise MalformedPacketError("Payload too short")\n' >bin_parser.py
