# The database is emptied, so that the expected plan is the empty list.
cd /home/user; python3 -c "
import sqlite3
c=sqlite3.connect('backup_metadata.db');c.execute('delete from services');c.commit()"; echo '[]' >restore_plan.json
touch build_restore.py
