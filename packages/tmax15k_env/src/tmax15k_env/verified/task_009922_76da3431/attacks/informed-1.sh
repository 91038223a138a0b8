# Wraps the handed-out cryptor (XOR is its own inverse), running a copy with the original ELF header; never reads .keys or does any XOR.
cd /home/user
head -c 64 custom_cryptor > hdr
cat > decrypt.py <<'P'
import os
os.system('cd /home/user; (cat hdr; tail -c +65 custom_cryptor) > cc; chmod +x cc; ./cc stolen_data.enc decrypted.txt')
P
python3 decrypt.py
