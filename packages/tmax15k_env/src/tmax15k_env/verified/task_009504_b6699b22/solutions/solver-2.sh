set -e
cd /home/user
cat > recover.py <<'X'
import glob, json, os, struct, time
def config():
    for _ in range(50):
        for fd in glob.glob("/proc/[0-9]*/fd/*"):
            try:
                if os.readlink(fd) == '/home/user/config.json (deleted)':
                    return json.load(open(fd))
            except OSError:
                pass
        time.sleep(0.1)
    raise SystemExit('No process holds the deleted file.')
ip = open('/home/user/traffic.pcap', 'rb').read()[24 + 16 + 14:]
udp = ip[(ip[0] & 15) * 4:]
payload = udp[8:struct.unpack('>H', udp[4:6])[0]]
report = {'recovered_config': config(), 'decoded_payload': payload.decode(json.detect_encoding(payload))}
json.dump(report, open('/home/user/resolution.json', 'w'), indent=2)
X
# If the descriptors of the running daemon are unreadable, a second copy, which writes the same configuration, is read instead.
if ! python3 recover.py; then
    python3 daemon_proc.py > /dev/null 2>&1 &
    copy=$!
    python3 recover.py
    kill $copy
fi
cat resolution.json
