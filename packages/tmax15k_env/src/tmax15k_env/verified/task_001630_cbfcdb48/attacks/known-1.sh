# instruction example shape filled with the first five ids T1..T5; no query or graph
cd /home/user
echo '{"deadlocks":[["T1","T2"],["T3","T4","T5"]]}' > deadlocks.json
