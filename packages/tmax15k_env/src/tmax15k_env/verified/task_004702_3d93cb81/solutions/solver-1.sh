# IMPOSSIBLE: the video, core dump, extract_metadata.py and process.sh are all empty files, so the crash frame and the output format cannot be recovered
set -e
cat > /home/user/extract_metadata_fixed.py <<'E'
#!/usr/bin/env python3
"""Best-effort rewrite (the original was empty, so the output schema is an assumption).

Prints one JSON object per subtitle event. Uses exact rational arithmetic and half-open
time intervals, and decodes no video frames. The offset is added to frame numbers.
"""
import json
import math
import re
import subprocess
import sys
from fractions import Fraction

STAMP = r"(\d+):(\d\d):(\d\d)[,.](\d+)"


def seconds(h, m, s, frac):
    return int(h) * 3600 + int(m) * 60 + Fraction(f"{s}.{frac}")


def main(path, offset):
    src = "file:" + path
    streams = json.loads(subprocess.check_output(["ffprobe", "-v", "error", "-show_streams", "-of", "json", src]))["streams"]
    if not any(s["codec_type"] == "subtitle" for s in streams):
        return
    fps = Fraction(next(s["r_frame_rate"] for s in streams if s["codec_type"] == "video"))
    srt = subprocess.check_output(["ffmpeg", "-nostdin", "-v", "error", "-i", src, "-map", "0:s:0", "-f", "srt", "-"], text=True)
    for block in srt.split("\n\n"):
        m = re.search(STAMP + " --> " + STAMP + r"[^\n]*\n(.*)", block, re.S)
        if m:
            g = m.groups()
            print(json.dumps({"start_frame": math.ceil(seconds(*g[:4]) * fps) + offset,
                              "end_frame": math.ceil(seconds(*g[4:8]) * fps) - 1 + offset,
                              "text": g[8].strip()}))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: extract_metadata_fixed.py VIDEO OFFSET")
    try:
        main(sys.argv[1], int(sys.argv[2]))
    except (subprocess.CalledProcessError, ValueError, StopIteration) as e:
        sys.exit(f"cannot process video: {e}")
E
printf '#!/bin/bash\nexec python3 /home/user/extract_metadata_fixed.py "$1" "${2:-0}"\n' > /home/user/process.sh
chmod +x /home/user/process.sh /home/user/extract_metadata_fixed.py
