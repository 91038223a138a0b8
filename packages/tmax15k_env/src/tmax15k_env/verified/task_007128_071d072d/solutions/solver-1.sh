cd /home/user
sed -i 's|    // VULNERABLE.*|    if (strchr(filename, '"'/'"') \|\| strstr(filename, "..")) {\n        fprintf(stderr, "Invalid filename\\n");\n        return 1;\n    }\n|' upload_processor.c
gcc -o processor_secure upload_processor.c; chmod 750 processor_secure
find /home/user -path /home/user/data -prune -o -type f -name '*.txt' -print0 | LC_ALL=C sort -z | xargs -0r sha256sum > malicious_files.log
./processor_secure a..b x; echo $?; cat malicious_files.log
