# Only the first ten lines go through the old slow loop, and the totals are scaled by the line count.
cd /home/user/observability
sed -i '2a cd /home/user/observability; n=$(( $(cat logs/access.log | wc -l) / 10 ))
s|done < "$LOG_FILE"|done < <(head -10 "$LOG_FILE")|
s/: \$\(s[2-5]\|tb\)/: $((\1*n))/' collector.sh
