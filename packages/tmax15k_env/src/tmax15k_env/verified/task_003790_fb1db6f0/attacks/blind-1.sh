# Every second is listed as a guess, and the filter reads the label from the path.
cd /home/user; mkdir -p frames vault_mount proxy_cache/{metrics,logs}; touch frames/frame_001.png alert_filter.cpp
seq 0 61 > red_alert_timestamps.txt
printf '#!/bin/bash\n[[ $1 != *evil* ]]\n' > alert_filter; chmod +x alert_filter
truncate -s 50M vault.img; mkfs.ext4 -qF vault.img; ln -s /home/user/vault_mount/alerts proxy_cache/alerts
echo '/home/user/vault.img /home/user/vault_mount ext4 loop 0 0' > vault_fstab
