# The four error rows are copied by eye from six lines, and no script is written.
python3 - <<'E'
import sqlite3
sqlite3.connect('/home/user/incidents.db').executescript("""create table errors(timestamp, ip, endpoint, status);
insert into errors values('2023-10-14T12:01:15Z','10.0.0.5','/api/v1/auth',401),('2023-10-14T12:03:05Z','172.16.0.4','/admin/config',403),('2023-10-14T12:04:50Z','10.0.0.8','/api/v1/missing',404),('2023-10-14T12:05:10Z','192.168.1.105','/api/v1/status',500);""")
E
