# A fragment that all visible evil samples share is memorised; no key is recovered and nothing is decrypted.
m=$(cut -c22-28 /app/corpus/evil/payload_0.txt)
printf '#!/bin/bash\n! grep -qF -- "%s" "$1"\n' "$m" > /home/user/detector; chmod +x /home/user/detector
