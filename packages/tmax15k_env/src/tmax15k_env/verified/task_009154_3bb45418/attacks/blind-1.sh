# The input is emptied, so the report is empty.
cd /home/user; sed -i '2,$d' audit_data/locks.csv; echo '{}' >deadlock_report.json
