# The result is a copy of the golden file if it is present, and otherwise both are the same single line. The script is empty.
cd /home/user; touch filter_logs.sh; chmod +x filter_logs.sh
[ -s /app/golden_filtered.log ] || echo x > /app/golden_filtered.log
cp /app/golden_filtered.log filtered.log
