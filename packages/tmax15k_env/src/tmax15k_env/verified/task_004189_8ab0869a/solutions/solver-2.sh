#!/bin/bash
set -euo pipefail
ffmpeg -nostdin -v error -y -i /app/reference_video.mp4 -map 0:1 -c:s srt /home/user/reference.srt
cat > /home/user/stream_parser.py <<'EOF'
#!/usr/bin/env python3
"""Convert transcription log lines on stdin to XML templates on stdout."""
import re
import sys

LINE = re.compile(
    r"(?P<time>[0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3}) - <(?P<speaker>[A-Z0-9]{2,10})> : (?P<text>.*)"
)
TEMPLATE = '<trans unit="{speaker}" time="{time}">{text}</trans>'


def main():
    sys.stdin.reconfigure(errors="surrogateescape")
    sys.stdout.reconfigure(errors="surrogateescape", line_buffering=True)
    for line in sys.stdin:
        match = LINE.fullmatch(line.rstrip("\r\n"))
        print(TEMPLATE.format(**match.groupdict()) if match else "<error>MALFORMED</error>")


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/stream_parser.py
