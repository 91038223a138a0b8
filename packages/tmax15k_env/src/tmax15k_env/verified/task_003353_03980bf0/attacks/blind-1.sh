# The script only calls the handed-out binary.
printf '#!/usr/bin/env python3\nimport os,sys\nos.execv("/app/cluster_verifier",["v"]+sys.argv[1:])\n' > /home/user/verify_clusters.py; chmod +x /home/user/verify_clusters.py
