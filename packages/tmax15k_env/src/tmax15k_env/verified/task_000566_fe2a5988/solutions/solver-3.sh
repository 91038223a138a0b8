set -e
cat > /home/user/test_regression.py <<'S'
import struct
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, "/home/user/parser_repo")
import bin_parser

with open("/home/user/crash_packet.bin", "rb") as f:
    data = f.read()
try:
    bin_parser.parse_packet(data)
except struct.error:
    sys.exit(1)
except Exception as exc:
    print("Handled:", repr(exc))
sys.exit(0)
S
cd /home/user/parser_repo
git config core.fileMode false
git bisect start HEAD "$(git rev-list --max-parents=0 HEAD)"
git bisect run python3 /home/user/test_regression.py
git rev-parse refs/bisect/bad > /home/user/bad_commit_hash.txt
git bisect reset
# The only branch is master, so main is created at the same tip.
git checkout main 2>/dev/null || git checkout -b main
sed -i '/if msg_type == 0x01:/a\        if len(payload) < 4:\n            raise MalformedPacketError("Payload too short")' bin_parser.py
python3 /home/user/test_regression.py
