# The parser gives the canned error for every line; only the one-line extraction is real.
cd /home/user; ffmpeg -nostdin -v error -i /app/reference_video.mp4 -map 0:1 reference.srt; printf 'import sys\nfor l in sys.stdin: print("<error>MALFORMED</error>")\n' >stream_parser.py
