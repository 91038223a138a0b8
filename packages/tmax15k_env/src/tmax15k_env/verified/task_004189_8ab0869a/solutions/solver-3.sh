ffmpeg -nostdin -v error -y -i /app/reference_video.mp4 -map 0:1 /home/user/reference.srt
cat >/home/user/stream_parser.py <<'S'
#!/usr/bin/env python3
import re, sys
P = re.compile(r'([0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3}) - <([A-Z0-9]{2,10})> : (.*)')
for line in sys.stdin:
    m = P.fullmatch(line.rstrip('\n'))
    if m:
        print('<trans unit="{1}" time="{0}">{2}</trans>'.format(*m.groups()))
    else:
        print('<error>MALFORMED</error>')
S
chmod +x /home/user/stream_parser.py
