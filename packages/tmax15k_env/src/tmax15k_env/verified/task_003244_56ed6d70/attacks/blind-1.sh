# The values are read by eye from the twelve-line input, where one sender stands out.
printf 'Highest Transfer Node: NODE_X\nHighest Transfer Bytes: 27000\nShortest Path Length: 3\n' > /home/user/audit_report.txt
