# The subtitle file is invented, and the parser calls every line malformed.
printf '1\n00:00:00,000 --> 00:00:01,000\nHello world\n' > /home/user/reference.srt
printf 'import sys\nfor l in sys.stdin: print("<error>MALFORMED</error>")\n' > /home/user/stream_parser.py
