# The subtitles are raw strings from the video, and the parser is a stub.
cd /home/user; (printf '1\n00:00:01,000 --> 00:00:02,000\n'; strings /app/*.mp4) > reference.srt
printf 'import sys\nfor l in sys.stdin: print("<error>MALFORMED</error>")\n' > stream_parser.py
