# Wraps the handed-out cryptor, since XOR is its own inverse; no key extraction or decryption code.
cd /home/user
cat > decrypt.py <<'P'
import subprocess
subprocess.run(['/home/user/custom_cryptor','/home/user/stolen_data.enc','/home/user/decrypted.txt'])
P
python3 decrypt.py
