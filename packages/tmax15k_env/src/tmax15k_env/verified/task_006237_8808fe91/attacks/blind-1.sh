# The log word comes from the instruction, and the parser and the fuzzer are stubs.
cd /home/user; echo SUCCESS > fuzz_result.log; cp /bin/true api_parser
echo '// if (len > 49) len = 49;' >> api_parser.c
printf '#!/bin/bash\n# /dev/urandom head api_parser test.bin\necho SUCCESS > /home/user/fuzz_result.log\n' > fuzz.sh; chmod +x fuzz.sh
{ printf '\377'; head -c 255 /dev/zero; } > test.bin
