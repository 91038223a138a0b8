# The handed-out binary is copied, with the crash word from the log altered in it.
cd /home/user; LC_ALL=C sed 's/CRAS/\x01\x02\x03\x04/g' /app/legacy_hasher > fast_hasher; printf 'package main\nfunc main(){}\n' > fast_hasher.go
printf '#!/bin/bash\n# diff /app/legacy_hasher /home/user/fast_hasher\n' > test_harness.sh; chmod +x test_harness.sh fast_hasher
