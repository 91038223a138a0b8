cd /home/user
cat > check_binary.py <<'E'
import json,re,subprocess,sys,tempfile
import jwt
from cryptography import x509
def section(name):
    with tempfile.TemporaryDirectory() as d:
        subprocess.run(['objcopy','--dump-section',f'{name}={d}/s',sys.argv[1],d+'/o'],check=True,capture_output=True)
        return open(d+'/s','rb').read().strip(b'\0 \r\n')
r={'elf_valid':False,'chain_valid':False,'jwt_valid':False,'jwt_subject':None}
try:
    chain,token=section('.cert_chain'),section('.auth_token')
    r['elf_valid']=True
    certs=x509.load_pem_x509_certificates(chain)
    try:
        certs[0].verify_directly_issued_by(certs[1]); certs[1].verify_directly_issued_by(certs[1])
        r['chain_valid']=True
    except Exception as e: print('Invalid chain:',repr(e),file=sys.stderr)
    claims=jwt.decode(token,certs[0].public_key(),algorithms=['RS256','RS384','RS512','PS256','ES256','ES384'],options={'verify_aud':False})
    r['jwt_valid']=True
    if r['chain_valid']: r['jwt_subject']=claims.get('sub')
except Exception as e: print('Check failed:',repr(e),file=sys.stderr)
with open('/home/user/result.json','w') as f: json.dump(r,f)
E
python3 check_binary.py target_binary.elf; cat result.json
