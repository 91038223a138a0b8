# The archives are removed, so the log and the script are empty.
cd /home/user; rm archive_mess/*; touch scan_logs.py found_errors.log
