cd /home/user
cat > craft.py <<'E'
import base64, itertools, re
key = re.search(r"key = b'(.*)'", open("/home/user/deobfuscate.py").read())[1].encode()
for n in range(20000):
    url = "http://redteam.htb/capture?nonce=%d" % n if n % 2 else "http://redteam.htb/capture?p=%d" % n
    payload = base64.b64encode(bytes(a ^ b for a, b in zip(url.encode(), itertools.cycle(key)))[::-1]).decode()
    if "e" not in payload.lower():
        open("/home/user/payload.txt", "w").write(payload)
        break
else:
    print("No payload was found.")
E
python3 craft.py; cat payload.txt; python3 deobfuscate.py "$(cat payload.txt)"
