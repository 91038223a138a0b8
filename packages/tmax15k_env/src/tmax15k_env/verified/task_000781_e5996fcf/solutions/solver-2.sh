cd /home/user
cat > policy_scanner.py <<'E'
import json,re,ssl,subprocess,sys,time
t=subprocess.check_output(['openssl','x509','-in',sys.argv[1],'-noout','-text'],text=True)
v=[]
if ssl.cert_time_to_seconds(re.search(r'Not After\s*: (.*)',t)[1].strip())<time.time(): v.append('TLS_EXPIRED')
if re.search(r'Signature Algorithm: (\S+)',t)[1] in ('sha1WithRSAEncryption','md5WithRSAEncryption'): v.append('TLS_WEAK_SIG')
c={k.lower():x for k,x in json.load(open(sys.argv[2])).items()}.get('content-security-policy')
if c is None: v.append('CSP_MISSING')
elif re.search("'unsafe-(inline|eval)'",c,re.I): v.append('CSP_UNSAFE')
with open('/home/user/scan_report.json','w') as f: json.dump({'violations':sorted(v)},f,indent=2)
E
python3 policy_scanner.py cert.pem headers.json; cat scan_report.json
