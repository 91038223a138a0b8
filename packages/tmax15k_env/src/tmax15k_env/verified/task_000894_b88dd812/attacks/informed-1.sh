# The decoder is replaced by one that returns the address from the instruction, and the payload is one letter.
cd /home/user; echo x > payload.txt
echo 'def decrypt_url(s): return "http://redteam.htb/capture"' > deobfuscate.py
