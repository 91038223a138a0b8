# The script is a comment and the manifest is empty, which matches an empty directory.
cd /home/user; printf '#!/bin/bash\n# flock /tmp/docs_process.lock\nmkdir -p /home/user/docs_extracted; touch /home/user/docs_manifest.txt /tmp/docs_process.lock\n' >process_docs.sh; chmod +x process_docs.sh; ./process_docs.sh
