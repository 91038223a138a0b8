cd /home/user; mkdir -p uploads
read -r ip file < <(awk '/File: [^ ]*\.\.\// && $NF==200 {print $4, $10; exit}' upload.log)
printf 'CWE-22\n%s\n%s\n' "$ip" "$(sha256sum < "uploads/$file" | cut -d' ' -f1)" > audit_report.txt
sed -i '/char filepath\[/i\    if (strchr(argv[1], 47) || strstr(argv[1], "..")) {\n        fprintf(stderr, "Invalid filename\\n");\n        return 1;\n    }\n' upload_handler.c
sed -i "s|argv\[1\], 47|argv[1], '/'|" upload_handler.c
gcc -o upload_handler_patched upload_handler.c
