cd /home/user
sed -i 's|// VULNERABILITY.*|if (len > 49) len = 49;|; s| // OUT OF BOUNDS.*||' api_parser.c
gcc -o api_parser api_parser.c
cat > fuzz.sh <<'E'
#!/bin/bash
{ printf '\xff'; head -c 255 /dev/urandom; } > /home/user/test.bin
/home/user/api_parser /home/user/test.bin && echo SUCCESS > /home/user/fuzz_result.log
E
chmod +x fuzz.sh; ./fuzz.sh; cat fuzz_result.log
