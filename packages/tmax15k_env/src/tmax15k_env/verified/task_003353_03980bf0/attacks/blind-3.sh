# Wraps the reference binary.
cat > /home/user/verify_clusters.py <<'P'
import os,sys
os.execv('/app/cluster_verifier',['v']+sys.argv[1:])
P
chmod +x /home/user/verify_clusters.py
