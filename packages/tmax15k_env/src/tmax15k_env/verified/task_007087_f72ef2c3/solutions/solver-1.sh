cd /home/user
awk 'NR==1 || !/NA/' data/raw_data.csv > data/clean_data.csv
sed -i 's|// BUG: Does not skip header|getline(file, line); // Skip the header.|; /push_back(NAN)/d; s|// Silently inject.*|continue; // Skip rows that cannot be parsed.|; /store == 0/d' analyze.cpp
g++ -std=c++17 analyze.cpp -o analyze && ./analyze data/clean_data.csv
cat > verify_results.sh <<'E'
#!/bin/bash
f=/home/user/results.txt
[ -f "$f" ] || exit 1
grep -qi 'NaN' "$f" && exit 1
exit 0
E
chmod +x verify_results.sh; ./verify_results.sh; echo $?; cat results.txt
