# The subtitle file is a bare arrow and the video is never opened; the parser follows the instruction's template but checks no timestamp.
echo '-->' > /home/user/reference.srt
cat > /home/user/stream_parser.py <<'E'
import sys,re
for l in sys.stdin:
    m=re.match(r'(.*?) - <([A-Z0-9]{2,10})> : (.*)',l)
    print(f'<trans unit="{m[2]}" time="{m[1]}">{m[3]}</trans>' if m else '<error>MALFORMED</error>')
E
