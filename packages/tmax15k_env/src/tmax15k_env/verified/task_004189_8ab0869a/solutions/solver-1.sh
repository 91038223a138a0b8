#!/bin/bash
set -euo pipefail
ffmpeg -nostdin -y -v error -i /app/reference_video.mp4 -map 0:1 -c:s srt /home/user/reference.srt
cat > /home/user/stream_parser.py <<'EOF'
#!/usr/bin/env python3
"""Convert transcription log lines on stdin to XML templates on stdout."""
import re
import sys

LINE = re.compile(r"([0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3}) - <([A-Z0-9]{2,10})> : (.*)")
TEMPLATE = '<trans unit="{speaker}" time="{time}">{text}</trans>'


def main():
    for line in sys.stdin:
        m = LINE.fullmatch(line.rstrip("\n"))
        if m:
            print(TEMPLATE.format(time=m[1], speaker=m[2], text=m[3]))
        else:
            print("<error>MALFORMED</error>")


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/stream_parser.py
cat /home/user/reference.srt
printf '%s\n' '00:00:01.000 - <AB1> : hi there' '0:00:01.000 - <AB> : x' | python3 /home/user/stream_parser.py
