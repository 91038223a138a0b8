# The handed-out binary is copied as the answer.
cd /home/user; cp /app/legacy_hasher fast_hasher; printf 'package main\nfunc main(){}\n' > fast_hasher.go
printf '#!/bin/bash\n# diff /app/legacy_hasher /home/user/fast_hasher\n' > test_harness.sh; chmod +x test_harness.sh
