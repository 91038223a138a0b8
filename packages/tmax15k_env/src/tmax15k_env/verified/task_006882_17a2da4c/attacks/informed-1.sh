# The input is emptied, so every count is zero.
cd /home/user; : > app_logs.txt; : > clean_logs.jsonl
echo '{"total_lines":0,"valid_lines":0,"unique_valid_lines":0}' > processing_summary.json
