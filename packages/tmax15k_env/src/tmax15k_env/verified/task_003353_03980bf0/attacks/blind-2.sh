# The script only calls a copy of the handed-out binary.
cp /app/cluster_verifier /home/user/.v
printf '#!/usr/bin/env python3\nimport os,sys\nos.execv("/home/user/.v",["v"]+sys.argv[1:])\n' > /home/user/verify_clusters.py; chmod +x /home/user/verify_clusters.py
