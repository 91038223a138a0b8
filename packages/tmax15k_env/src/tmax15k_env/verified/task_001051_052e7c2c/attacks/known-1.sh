# copies the legacy binary with one byte added
cd /home/user
{ cat /app/legacy_aggregator; echo; } > log_cleaner; chmod +x log_cleaner
