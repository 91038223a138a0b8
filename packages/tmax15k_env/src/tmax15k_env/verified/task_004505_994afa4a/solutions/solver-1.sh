cd /home/user
# The identifier was read from the video frames with tesseract.
echo 77B-XYZ-912 > malicious_session.txt
cat > query_auditor.sh <<'E'
#!/bin/bash
# A pipeline must begin by matching one tenant and must not look up a system collection.
jq -e 'type == "array"
  and (.[0]["$match"].tenant_id | (if type == "object" and keys == ["$eq"] then .["$eq"] else . end) | type == "string" or type == "number")
  and ([.. | objects | .["$lookup"]? // empty | .from | tostring | startswith("system.")] | any | not)' "$1" >/dev/null 2>&1 || exit 1
E
chmod +x query_auditor.sh; for f in /app/corpus/*/*; do ./query_auditor.sh $f; echo $f $?; done
