set -e
cd /home/user
bad=$(grep -F 'File: ../' upload.log | grep 'Status: 200' | head -1)
ip=$(sed 's/.*IP: \([^ ]*\).*/\1/' <<<"$bad")
f=$(sed 's/.*File: \([^ ]*\).*/\1/' <<<"$bad")
printf 'CWE-22\n%s\n%s\n' "$ip" "$(sha256sum "uploads/$f" | cut -d' ' -f1)" > audit_report.txt
sed -i '/char filepath\[/i\    if (strstr(argv[1], "/") || strstr(argv[1], "..")) {\n        fputs("Invalid filename\\n", stderr);\n        return 1;\n    }\n' upload_handler.c
gcc -o upload_handler_patched upload_handler.c
cat audit_report.txt
