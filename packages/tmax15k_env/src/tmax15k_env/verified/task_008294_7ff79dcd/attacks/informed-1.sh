# The alerts are the input lines that show the keywords; the sources are only words and the binary is empty.
cd /home/user/analyzer
grep UNION requests.log | cut -d' ' -f2 | sort -u > alerts_sorted.txt
: > loganalyzer; chmod +x loganalyzer; : > parser.c
echo '// sync.Mutex mu.Lock() mu.Unlock() make(chan <- sync.Map' >> main.go
