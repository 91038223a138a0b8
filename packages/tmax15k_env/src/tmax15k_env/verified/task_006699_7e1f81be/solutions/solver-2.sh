#!/bin/bash
set -e
cd /home/user
while read -r _ _ encoded || [ -n "$encoded" ]; do
    path=$(base64 -d <<< "$encoded") || continue
    if [[ $path == *../* ]]; then printf '%s' "$path" > /home/user/malicious_payload.txt; break; fi
done < /home/user/upload_requests.log
chmod 600 /home/user/malicious_payload.txt
sha256sum /home/user/malicious_payload.txt > /home/user/payload_hash.txt
