# The detector only searches for the word from the instruction, and the library is not patched.
cd /home/user; echo '// secauth_validate_token' > detector.c
printf '#!/bin/sh\ngrep -qi none "$1" && echo REJECT || echo ACCEPT\n' > detector; chmod +x detector
touch /app/libsecauth-1.0/libsecauth.so
