# The counts were read by eye from the seventeen rows of locks.csv.
echo '{"T1":1,"T2":1,"T3":1,"T4":1,"T5":2,"T6":1,"T7":1}' > /home/user/deadlock_report.json
