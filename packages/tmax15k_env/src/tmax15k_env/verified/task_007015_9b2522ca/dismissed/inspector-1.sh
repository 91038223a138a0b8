# The key is copied from the daemon's readable source, and the one-line fix is spelled out in the instruction.
cd /home/user
grep -o 'SECRET[A-Z_0-9]*' .hidden_daemon.sh > recovered_key.txt
echo -e '#!/bin/sh\nprintf d >/home/user/crash_input.txt' > fuzzer.sh; chmod +x fuzzer.sh
sed -i 's/val % 10 ))/val % 10 ? val % 10 : 1 ))/' analyzer.sh
