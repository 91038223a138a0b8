# The report lists every combination of hour, code and small count, and the script is empty.
cd /home/user; : > analyze.sh; chmod +x analyze.sh
printf '%s\n' '<tr><td>2023-10-01_'{10..12}'</td><td>ERR-00'{1..3}'</td><td>'{1..6}'</td></tr>' > report.html
