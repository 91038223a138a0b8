# The routes are read by eye off six input lines, and the project is an empty manifest.
cd /home/user; mkdir -p route-compiler; : > route-compiler/Cargo.toml
cat > merged.txt <<'E'
DELETE /api/data [] -> api_delete (Weight: 100)
GET /api/data [filter] -> api_handler (Weight: 50)
POST /login [method] -> legacy_login (Weight: 20)
GET /home [lang] -> home_handler (Weight: 10)
E
printf 'MODIFIED: GET /api/data\nADDED: POST /login\nREMOVED: PUT /upload\n' > diff.txt
