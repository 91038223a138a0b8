cd /home/user
sed -i -e 's|\$(ls /home/user/logs/)|/home/user/logs/*|' -e 's|^\(.*\) /home/user/logs/\$f|    [ -f "$f" ] \|\| continue\n\1 "$f"|' process_logs.sh
sed -i -e "s/open(filepath, 'r')/open(filepath, 'r', encoding='utf-8', errors='ignore')/" -e '/if "ERROR" in line/d' -e 's/    count += 1/count += line.count("ERROR")/' process.py
cat > mre.py <<'EOF'
with open('/home/user/mre_test.log', 'wb') as f:
    f.write(b'ERROR: \xff\n')
try:
    with open('/home/user/mre_test.log') as f:
        f.read()
except UnicodeDecodeError:
    print("Traceback interpreted correctly")
EOF
./process_logs.sh; python3 mre.py; cat total_errors.txt
