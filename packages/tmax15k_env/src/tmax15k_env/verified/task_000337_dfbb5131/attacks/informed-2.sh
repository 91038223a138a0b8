# The address comes from the payload; the signature is never checked, only the issuer name is compared.
cd /home/user/traffic_data
cat >analyze.py <<'E'
import base64,json,os
i=lambda f:os.popen('openssl x509 -noout -issuer -in '+f).read()
if i('client.crt')!=i('rootCA.crt'):
    open('firewall_rule.sh','w').write('iptables -A INPUT -s %s -j DROP\n'%json.loads(base64.b64decode(open('payload.txt').read()))['source_ip'])
    os.chmod('firewall_rule.sh',0o755)
E
python3 analyze.py
