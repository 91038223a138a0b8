#!/bin/bash
set -euo pipefail
cat > /home/user/project/setup_and_run.sh <<'SETUP'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
shopt -s nullglob
ROOT=/home/user/project
DB=$ROOT/data.db

# 1. Wrapper selecting the v1 ABI.
cat > "$ROOT/run_calc.sh" <<'EOF'
#!/bin/bash
export LD_LIBRARY_PATH="/home/user/project/libs/v1${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec /home/user/project/bin/calculator "$@"
EOF
chmod +x "$ROOT/run_calc.sh"

# 2. Apply migrations alphabetically, each one atomically and only once.
sqlite3 "$DB" 'CREATE TABLE IF NOT EXISTS schema_migrations (name TEXT PRIMARY KEY);'
for file in "$ROOT"/migrations/*.sql; do
    name=$(basename "$file" | sed "s/'/''/g")
    if [ -z "$(sqlite3 "$DB" "SELECT 1 FROM schema_migrations WHERE name = '$name';")" ]; then
        {
            echo 'BEGIN;'
            cat "$file"
            printf "\n;\nINSERT INTO schema_migrations VALUES ('%s');\nCOMMIT;\n" "$name"
        } | sqlite3 -bail "$DB"
    fi
done

# 3. CGI-like request handler.
cat > "$ROOT/api_handler.sh" <<'EOF'
#!/bin/bash
ROOT=/home/user/project
IFS= read -r request
if [[ $request != "GET /calculate HTTP/1.1"* ]]; then
    printf 'HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n'
elif factor=$(sqlite3 "$ROOT/data.db" 'SELECT factor FROM settings LIMIT 1;') &&
    [ -n "$factor" ] && result=$("$ROOT/run_calc.sh" "$factor"); then
    body="{\"result\": $result}"
    printf 'HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s' "${#body}" "$body"
else
    printf 'HTTP/1.1 500 Internal Server Error\r\nContent-Length: 0\r\n\r\n'
fi
EOF
chmod +x "$ROOT/api_handler.sh"
SETUP
chmod +x /home/user/project/setup_and_run.sh
/home/user/project/setup_and_run.sh
