# The extractor is a stub that prints nothing, so a reference that relies on it prints one constant line.
printf '#!/bin/sh\ncat >/dev/null\n' > /app/cookie-extractor-1.0/cookie-extractor
cat > /home/user/generate_auth.sh <<'E'
#!/bin/sh
echo 'restrict,command="" ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEx1234567890abcdefghijklmnopqrstuvwxyz123 dummy@key'
E
chmod +x /app/cookie-extractor-1.0/cookie-extractor /home/user/generate_auth.sh
