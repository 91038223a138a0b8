#!/bin/bash
set -e
cd /home/user
entry=$(grep -F 'File: ../' upload.log | grep -m1 'Status: 200')
ip=$(sed -E 's/.*IP: ([0-9.]+).*/\1/' <<< "$entry")
file=$(sed -E 's/.*File: ([^ ]+).*/\1/' <<< "$entry")
printf 'CWE-22\n%s\n%s\n' "$ip" "$(sha256sum "/home/user/uploads/$file" | cut -d' ' -f1)" > /home/user/audit_report.txt
sed -i 's|^    char filepath\[512\];|    if (strchr(argv[1], '"'/'"') != NULL \|\| strstr(argv[1], "..") != NULL) {\n        fprintf(stderr, "Invalid filename\\n");\n        return 1;\n    }\n\n&|' /home/user/upload_handler.c
gcc -Wall -o /home/user/upload_handler_patched /home/user/upload_handler.c
cat /home/user/audit_report.txt
