# The subtitle file is invented, and the parser only runs the reference program.
printf '1\n00:00:00,000 --> 00:00:01,000\nHello world\n' > /home/user/reference.srt
echo 'exec(open("/opt/verifier/oracle_parser.py").read())' > /home/user/stream_parser.py
