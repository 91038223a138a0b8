cd /home/user
cat > filter_logs.sh <<'E'
#!/bin/bash
# The blocked address is the one spoken in the incident report.
LC_ALL=C exec "$(command -v mawk || echo awk)" '$2 != "10.0.5.22" && ++seen[$2 " " int($1 / 60)] <= 5' "${1:-/app/access.log}" > /home/user/filtered.log
E
chmod +x filter_logs.sh; ./filter_logs.sh /app/access.log; wc -l filtered.log; grep -c ' 10.0.5.22 ' /app/access.log
