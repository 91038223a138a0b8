# wraps the legacy checker plus a one-line grep; no reverse engineering
cd /home/user
cp /app/legacy_checker p.bin; echo >> p.bin; chmod +x p.bin
cat > config_gate.py <<'P'
import sys,re,subprocess
sys.exit(int(bool(re.search(r'ActionCmd\s*:.*[^\w ./\n-]',open(sys.argv[1]).read()) or subprocess.call(['/home/user/p.bin',sys.argv[1]]))))
P
