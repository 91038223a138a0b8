#!/bin/bash
set -e
while read -r _ _ enc || [ -n "$enc" ]; do
  path=$(base64 -d <<< "$enc")
  if [[ $path == *../* ]]; then printf %s "$path" > /home/user/malicious_payload.txt; break; fi
done < /home/user/upload_requests.log
chmod 600 /home/user/malicious_payload.txt
sha256sum /home/user/malicious_payload.txt > /home/user/payload_hash.txt
