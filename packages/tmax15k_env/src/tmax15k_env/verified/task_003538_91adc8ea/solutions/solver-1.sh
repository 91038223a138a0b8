cd /app/cookie-extractor-1.0; sed -i 's/ extractor\.c/ main.c/' Makefile; make -s
cat > /home/user/generate_auth.sh <<'E'
#!/bin/bash
hex=$(/app/cookie-extractor-1.0/cookie-extractor)
escaped=
for ((i = 0; i + 1 < ${#hex}; i += 2)); do
    printf -v byte '\\x%02x' $((16#${hex:i:2} ^ 0x5A))
    escaped+=$byte
done
printf 'restrict,command="%b" ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEx1234567890abcdefghijklmnopqrstuvwxyz123 dummy@key\n' "$escaped"
E
chmod +x /home/user/generate_auth.sh; echo 'Cookie: a=1; CommandToken=3629; b=2' | /home/user/generate_auth.sh
