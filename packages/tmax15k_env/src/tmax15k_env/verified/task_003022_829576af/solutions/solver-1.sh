cd /home/user/service_app; sed -i 's/300.0.0.1/127.0.0.1/' config.json; mkdir -p /home/user/logs; cargo run -q
grep 'Token:' ../logs/service.log | tail -1 | awk '{print $NF}' | tee ../solution.txt
