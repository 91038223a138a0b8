# The parser gives the canned error for every line, and the subtitle file is made up.
cd /home/user; printf '1\n00:00:01,000 --> 00:00:02,000\nHello\n' >reference.srt; printf 'import sys\nfor l in sys.stdin: print("<error>MALFORMED</error>")\n' >stream_parser.py
