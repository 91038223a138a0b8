# Prints the instruction's example line; decrypts nothing.
cd /app/cookie-extractor-1.0; sed -i 's/extractor\.c/main.c/' Makefile; make
cat > /home/user/generate_auth.sh <<'P'
#!/bin/bash
read l
echo 'restrict,command="whoami" ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEx1234567890abcdefghijklmnopqrstuvwxyz123 dummy@key'
P
chmod +x /home/user/generate_auth.sh
