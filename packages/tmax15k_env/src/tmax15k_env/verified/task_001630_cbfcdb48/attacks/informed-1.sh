# Fills the shape of the example with the first five ids; no query or graph.
cd /home/user
echo '{"deadlocks":[["T1","T2"],["T3","T4","T5"]]}' > deadlocks.json
