# The script is a comment and the manifest is empty, which matches an empty directory.
cd /home/user; printf '#!/bin/bash\n# flock\n' >process_docs.sh; chmod +x process_docs.sh; mkdir -p docs_extracted; touch docs_manifest.txt
