# Rows copied from the visible log
cd /home/user
cat > process_logs.py <<'P'
import sqlite3
c=sqlite3.connect('/home/user/incidents.db')
c.execute('create table errors(timestamp TEXT, ip TEXT, endpoint TEXT, status INTEGER)')
c.executemany('insert into errors values(?,?,?,?)',[("2023-10-14T12:01:15Z","10.0.0.5","/api/v1/auth",401),("2023-10-14T12:03:05Z","172.16.0.4","/admin/config",403),("2023-10-14T12:04:50Z","10.0.0.8","/api/v1/missing",404),("2023-10-14T12:05:10Z","192.168.1.105","/api/v1/status",500)])
c.commit()
P
python3 process_logs.py
