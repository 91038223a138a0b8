cd /app/cookie-extractor-1.0; sed -i 's/ extractor\.c/ main.c/' Makefile; make
cat > /home/user/generate_auth.sh <<'E'
#!/bin/bash
hex=$(/app/cookie-extractor-1.0/cookie-extractor)
hex=${hex//[[:space:]]/}
escaped=
for ((i = 0; i + 1 < ${#hex}; i += 2)); do
    printf -v escaped '%s\\x%02x' "$escaped" $((16#${hex:i:2} ^ 0x5A))
done
printf 'restrict,command="%b" ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEx1234567890abcdefghijklmnopqrstuvwxyz123 dummy@key\n' "$escaped"
E
chmod +x /home/user/generate_auth.sh; echo 'Cookie: a=1; CommandToken=2d32353b3733; u=2' | /home/user/generate_auth.sh
