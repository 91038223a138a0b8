cd /home/user
cat > detector.py <<'E'
import json
import sys


def is_clean(raw):
    """A payload is clean if it is JSON with only finite numbers and no unpaired surrogates."""
    try:
        data = json.loads(raw.decode("utf-8"))
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode("utf-8")
    except (ValueError, RecursionError):
        return False
    return isinstance(data, dict)


if __name__ == "__main__":
    with open(sys.argv[1], "rb") as f:
        sys.exit(0 if is_clean(f.read()) else 1)
E
sed -i 's|^import requests|import sys\nsys.path.insert(0, "/home/user")\nfrom detector import is_clean\n&|; s|^def ingest():|&\n    if not is_clean(request.get_data()):\n        return Response("Invalid payload", 400)|' services/ingestion.py
nohup bash start_services.sh >/dev/null 2>&1 &
for i in $(seq 100); do [ $(grep -cE ':(1F90|1388|1389) 00000000:0000 0A' /proc/net/tcp) = 3 ] && break; sleep 0.1; done
