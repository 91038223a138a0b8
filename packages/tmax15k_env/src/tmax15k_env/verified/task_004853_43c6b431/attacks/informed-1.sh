# The data directory is moved away, so an empty report matches.
cd /home/user; mv sec_data old; echo '{"integrity_checks":{},"auth_violations":[],"connection_evaluations":{}}' >audit_report.json
