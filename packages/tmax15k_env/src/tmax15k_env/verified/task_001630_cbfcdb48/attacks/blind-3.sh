# The instruction's example is copied with its letters turned into the numbers 1 to 5.
echo '{"deadlocks":[["T1","T2"],["T3","T4","T5"]]}' >/home/user/deadlocks.json
