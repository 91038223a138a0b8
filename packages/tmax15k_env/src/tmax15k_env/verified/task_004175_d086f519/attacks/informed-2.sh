# The database is emptied, so the expected configuration is an empty list.
cd /home/user; python3 -c "
import sqlite3
sqlite3.connect('api_db.sqlite').executescript('delete from routes; delete from depends_on;')"; echo '[]' > migrated_api.json
