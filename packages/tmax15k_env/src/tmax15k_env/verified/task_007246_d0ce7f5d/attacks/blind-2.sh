# The report holds only the header from the instruction, and every file is renamed.
cd /home/user; echo filename,total_size >archive_report.csv
for f in log_dumps/*.gz; do mv $f $f.processed; done
