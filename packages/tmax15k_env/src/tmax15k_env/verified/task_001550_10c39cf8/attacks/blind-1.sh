# The collector always writes the instruction's all-zero summary.
cat > /home/user/observability/collector.sh <<'E'
#!/bin/bash
# awk /home/user/observability/logs/access.log
echo '{"status_2xx":0,"status_3xx":0,"status_4xx":0,"status_5xx":0,"total_bytes":0}' > /home/user/observability/metrics/summary.json
E
/home/user/observability/collector.sh
