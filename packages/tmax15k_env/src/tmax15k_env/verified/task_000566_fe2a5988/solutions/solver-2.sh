cd /home/user
cat >test_regression.py <<'P'
import sys,struct
sys.dont_write_bytecode=True
sys.path.insert(0,'/home/user/parser_repo')
import bin_parser
data=open('/home/user/crash_packet.bin','rb').read()
try: bin_parser.parse_packet(data)
except struct.error: sys.exit(1)
except getattr(bin_parser,'MalformedPacketError',()): pass
P
cd parser_repo
git config core.fileMode false
git rev-parse -q --verify main || git branch main master
git bisect start main $(git rev-list --max-parents=0 main)
git bisect run python3 /home/user/test_regression.py|grep 'first bad'
git rev-parse refs/bisect/bad >../bad_commit_hash.txt
git bisect reset; git checkout main
sed -i 's/^        val = struct.unpack.*/        if len(payload) < 4:\n            raise MalformedPacketError("Payload too short")\n        val = struct.unpack(">I", payload[:4])[0]/' bin_parser.py
python3 ../test_regression.py; echo $?; cat ../bad_commit_hash.txt
