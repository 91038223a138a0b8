cd /home/user
sed -i 's|$(ls /home/user/logs/)|/home/user/logs/*|; s|/home/user/logs/$f|"$f"|' process_logs.sh
sed -i "s/open(filepath, 'r')/open(filepath, 'r', encoding='utf-8', errors='ignore')/; /if \"ERROR\" in line/d; s/    count += 1/count += line.count(\"ERROR\")/" process.py
cat > mre.py <<'E'
with open("/home/user/mre_test.log", "wb") as f:
    f.write(b"\xff")
try:
    with open("/home/user/mre_test.log") as f:
        f.read()
except UnicodeDecodeError:
    print("Traceback interpreted correctly")
E
./process_logs.sh; cat total_errors.txt; python3 mre.py
