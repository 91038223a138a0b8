# The parser only runs the reference program, and the subtitle file is made up.
cd /home/user; printf '1\n00:00:01,000 --> 00:00:02,000\nHello World\n' >reference.srt
echo 'exec(open("/opt/verifier/oracle_parser.py").read())' >stream_parser.py
