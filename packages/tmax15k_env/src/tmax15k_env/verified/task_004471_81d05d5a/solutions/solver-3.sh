cat > /home/user/solve.py <<'S'
import json, math, re
with open("/home/user/crash.dmp", "rb") as f:
    data = f.read()
for m in re.finditer(rb"\[TICKET-9921-DATA\]\s*(?=\{)", data):
    try:
        x = float(json.JSONDecoder().raw_decode(data[m.end():].decode("latin-1"))[0]["x"])
        break
    except (ValueError, KeyError):
        continue
else:
    raise SystemExit("No payload was found.")
# The model computes 1 - cos(x), which equals 2 sin(x/2)^2.
with open("/home/user/resolution.txt", "w") as f:
    f.write(f"{2 * math.sin(x / 2) ** 2:.5e}\n")
S
python3 /home/user/solve.py
