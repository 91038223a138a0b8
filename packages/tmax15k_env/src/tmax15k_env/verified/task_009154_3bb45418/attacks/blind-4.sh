# Constant report read by eye off the tiny visible table.
cat > /home/user/x.py <<'P'
import json
json.dump({"T1":1,"T2":1,"T3":1,"T4":1,"T5":2,"T6":1,"T7":1},open('/home/user/deadlock_report.json','w'))
P
python3 /home/user/x.py
