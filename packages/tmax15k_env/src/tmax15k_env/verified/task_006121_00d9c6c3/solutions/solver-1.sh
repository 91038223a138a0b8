#!/bin/bash
set -e
cat > /home/user/project/setup_and_run.sh <<'OUTER'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
P=/home/user/project

cat > $P/run_calc.sh <<'EOF'
#!/bin/bash
export LD_LIBRARY_PATH=/home/user/project/libs/v1${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
exec /home/user/project/bin/calculator "$@"
EOF

# Applied migrations are recorded, so that this script can be run again safely.
sqlite3 $P/data.db 'CREATE TABLE IF NOT EXISTS schema_migrations (name TEXT PRIMARY KEY);'
shopt -s nullglob
for file in $P/migrations/*.sql; do
    name=$(basename "$file" | sed "s/'/''/g")
    [ -z "$(sqlite3 $P/data.db "SELECT 1 FROM schema_migrations WHERE name = '$name';")" ] || continue
    { echo 'BEGIN;'; cat "$file"; echo; echo "; INSERT INTO schema_migrations VALUES ('$name'); COMMIT;"; } |
        sqlite3 -bail $P/data.db
done

cat > $P/api_handler.sh <<'EOF'
#!/bin/bash
P=/home/user/project
IFS= read -r request
if [[ $request != "GET /calculate HTTP/1.1"* ]]; then
    printf 'HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n'
elif factor=$(sqlite3 $P/data.db 'SELECT factor FROM settings LIMIT 1;') && result=$($P/run_calc.sh "$factor"); then
    body="{\"result\": $result}"
    printf 'HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s' "${#body}" "$body"
else
    printf 'HTTP/1.1 500 Internal Server Error\r\nContent-Length: 0\r\n\r\n'
fi
EOF
chmod +x $P/run_calc.sh $P/api_handler.sh
OUTER
chmod +x /home/user/project/setup_and_run.sh
/home/user/project/setup_and_run.sh
