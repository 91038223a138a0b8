cd /home/user/service_app
sed -i 's/300\.0\.0\.1/127.0.0.1/' config.json; mkdir -p /home/user/logs
cargo run -q --offline
awk '/Server started successfully. Token:/ {t=$NF} END {print t}' ../logs/service.log > ../solution.txt; cat ../solution.txt
