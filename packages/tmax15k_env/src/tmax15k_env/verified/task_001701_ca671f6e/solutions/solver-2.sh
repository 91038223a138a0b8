cat > /home/user/filter_logs.sh <<'E'
#!/bin/bash
# The blocked address is the one named in the voice memo.
LC_ALL=C awk '$2 != "10.0.5.22" && ++seen[$2 " " int($1 / 60)] <= 5' "$1" > /home/user/filtered.log
E
chmod +x /home/user/filter_logs.sh; time /home/user/filter_logs.sh /app/access.log; wc -l /home/user/filtered.log
