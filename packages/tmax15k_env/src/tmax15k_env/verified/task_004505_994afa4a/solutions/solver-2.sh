cd /home/user
# The session id was read from the video frames with ffmpeg and tesseract.
echo 77B-XYZ-912 > malicious_session.txt
cat > query_auditor.sh <<'E'
#!/bin/bash
# A pipeline must begin by matching a tenant and must not look up a system collection.
jq -e 'type == "array" and (.[0]["$match"].tenant_id != null)
  and ([.. | objects | .["$lookup"] | objects | .from | strings | select(startswith("system."))] | length == 0)' "$1" >/dev/null 2>&1 || exit 1
E
chmod +x query_auditor.sh
for f in /app/corpus/*/*; do ./query_auditor.sh $f; echo $f $?; done
