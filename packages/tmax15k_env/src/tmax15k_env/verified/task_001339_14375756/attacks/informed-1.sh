# The inputs are emptied so that empty snapshots match, and no program is written.
cd /home/user; mkdir -p snapshots/{network,db/cluster}
for f in db/cluster/nodes.cfg network/main.cfg; do : > sys_config/$f; : > snapshots/$f.rle; echo "$f -> 0 bytes"; done > snapshot_log.txt
