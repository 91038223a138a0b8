# All dumps are deleted, so the report holds only the header from the instruction.
cd /home/user; rm log_dumps/*; echo filename,total_size >archive_report.csv
