cd /home/user
cat > export.py <<'E'
import json, sqlite3
rows = sqlite3.connect("/home/user/research_data.db").execute("""SELECT t.id, t.date, t.outcome, t.score, u.id, u.age, u.group_name, s.id, s.name, s.location
FROM trials t JOIN subjects u ON u.id = t.subject_id JOIN sites s ON s.id = u.site_id ORDER BY t.id""")
with open("/home/user/denormalized_trials.json", "w") as f:
    json.dump([dict(trial_id=r[0], date=r[1], outcome=r[2], score=r[3], subject=dict(subject_id=r[4], age=r[5], cohort_group=r[6], site=dict(site_id=r[7], name=r[8], location=r[9]))) for r in rows], f, indent=2)
E
python3 export.py; head -18 denorm*
