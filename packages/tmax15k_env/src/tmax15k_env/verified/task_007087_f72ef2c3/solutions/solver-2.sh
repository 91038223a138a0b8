cd /home/user
awk 'NR==1 || !/NA/' data/raw_data.csv > data/clean_data.csv
sed -i -e 's|// BUG: Does not skip header|getline(file, line); // Skip the header.|' -e '/push_back(NAN)/d' -e 's|// Silently inject.*|cerr << "Skipping bad row: " << line << endl;|' -e '/Skip the error bin/d' analyze.cpp
g++ -std=c++17 -o analyze analyze.cpp && ./analyze data/clean_data.csv
cat > verify_results.sh <<'E'
#!/bin/bash
[ -f /home/user/results.txt ] || exit 1
grep -qi nan /home/user/results.txt && exit 1
exit 0
E
chmod +x verify_results.sh; ./verify_results.sh && cat results.txt
