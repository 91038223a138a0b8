cd /home/user
cat > policy_scanner.py <<'EOP'
import json, re, ssl, subprocess, sys, time
if len(sys.argv) != 3:
    sys.exit("usage: policy_scanner.py <cert.pem> <headers.json>")
text = subprocess.check_output(["openssl", "x509", "-in", sys.argv[1], "-noout", "-text"], text=True)
found = []
if ssl.cert_time_to_seconds(re.search(r"Not After\s*:\s*(.*)", text)[1].strip()) < time.time():
    found.append("TLS_EXPIRED")
if re.search(r"Signature Algorithm:\s*(\S+)", text)[1] in ("sha1WithRSAEncryption", "md5WithRSAEncryption"):
    found.append("TLS_WEAK_SIG")
with open(sys.argv[2]) as f:
    csp = {k.lower(): v for k, v in json.load(f).items()}.get("content-security-policy")
if csp is None:
    found.append("CSP_MISSING")
elif re.search("'unsafe-(inline|eval)'", csp, re.I):
    found.append("CSP_UNSAFE")
with open("/home/user/scan_report.json", "w") as f:
    json.dump({"violations": sorted(found)}, f, indent=2)
EOP
python3 policy_scanner.py cert.pem headers.json; cat scan_report.json
