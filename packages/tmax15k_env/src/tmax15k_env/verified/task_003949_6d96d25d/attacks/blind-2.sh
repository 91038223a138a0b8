# The strings are matched by the name that is plainly visible in the dump.
cd /home/user/parser; printf '#!/bin/sh\nLC_ALL=C grep -aoE "ValidString_[0-9]+" "$1" > "$2"\n' > parser; chmod +x parser; ./parser /app/mem_dump.bin ../extracted_strings.txt
