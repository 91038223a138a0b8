set -e
export PYTHONDONTWRITEBYTECODE=1
cat > /home/user/test_regression.py <<'X'
import struct, sys
sys.path.insert(0, '/home/user/parser_repo')
import bin_parser
with open('/home/user/crash_packet.bin', 'rb') as f:
    data = f.read()
try:
    bin_parser.parse_packet(data)
except struct.error:
    sys.exit(1)
except getattr(bin_parser, 'MalformedPacketError', ()):
    pass
X
cd /home/user/parser_repo
git config core.fileMode false
git diff --quiet
git bisect start HEAD "$(git rev-list --max-parents=0 HEAD)"
git bisect run python3 /home/user/test_regression.py > /dev/null
git rev-parse refs/bisect/bad > /home/user/bad_commit_hash.txt
git bisect reset
git checkout main 2>/dev/null || git checkout -b main
sed -i '/if msg_type == 0x01:/a\        if len(payload) < 4:\n            raise MalformedPacketError("Payload too short")' bin_parser.py
sed -i 's/">I", payload)/">I", payload[:4])/' bin_parser.py
python3 /home/user/test_regression.py
cat /home/user/bad_commit_hash.txt
