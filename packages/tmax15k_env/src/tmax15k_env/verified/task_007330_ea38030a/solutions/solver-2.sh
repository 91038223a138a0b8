cd /home/user
cat > export_trials.py <<'E'
import json, sqlite3
rows = sqlite3.connect("/home/user/research_data.db").execute("""
SELECT t.id, t.date, t.outcome, t.score, s.id, s.age, s.group_name, x.id, x.name, x.location
FROM trials t JOIN subjects s ON s.id = t.subject_id JOIN sites x ON x.id = s.site_id ORDER BY t.id""")
out = [dict(trial_id=r[0], date=r[1], outcome=r[2], score=r[3],
            subject=dict(subject_id=r[4], age=r[5], cohort_group=r[6],
                         site=dict(site_id=r[7], name=r[8], location=r[9]))) for r in rows]
with open("/home/user/denormalized_trials.json", "w") as f:
    json.dump(out, f, indent=2)
E
python3 export_trials.py; head -20 denormalized_trials.json
