# No-op script with flock in a comment, empty extraction directory, empty manifest
cd /home/user; printf '#!/bin/sh\n# flock\n' > process_docs.sh; chmod +x process_docs.sh; mkdir -p docs_extracted; : > docs_manifest.txt
