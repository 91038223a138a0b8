cd /home/user
cat > process_fleet.py <<'EOF'
import csv
from datetime import datetime

with open('/home/user/raw_fleet_data.csv', newline='') as f:
    reader = csv.DictReader(f)
    rows = sorted(reader, key=lambda r: datetime.fromisoformat(r['timestamp']))
    vehicles = sorted(c[:-6] for c in reader.fieldnames if c.endswith('_speed'))
with open('/home/user/processed_fleet.csv', 'w', newline='') as f:
    w = csv.writer(f, lineterminator='\n')
    w.writerow(['timestamp', 'vehicle_id', 'speed', 'temp', 'rolling_speed_avg'])
    for v in vehicles:
        top = sorted(range(len(rows)), key=lambda i: (float(rows[i][v + '_temp']), i))[-2:]
        for i in sorted(top):
            win = [float(r[v + '_speed']) for r in rows[max(0, i - 2):i + 1]]
            r = rows[i]
            w.writerow([r['timestamp'], v, r[v + '_speed'], r[v + '_temp'], f'{sum(win) / len(win):.2f}'])
EOF
python3 process_fleet.py; cat processed_fleet.csv
