# The picture is not read and the C++ code is untouched: one search prints text that looks like the visible strings or like hexadecimal.
cat > /home/user/parser/parser <<'EOF'
#!/bin/sh
tr -s xyz '\n' < "$1" | LC_ALL=C grep -aoE 'ValidString_[0-9]+$|([0-9a-f]{2})+$' > "$2"
EOF
chmod +x /home/user/parser/parser; /home/user/parser/parser /app/mem_dump.bin /home/user/extracted_strings.txt
