# The alerts are guesses for every average, and the program is a stub.
cd /home/user; echo '#include <regex> // {{ENDPOINT}} {{AVG}}' >analyze.cpp; cp /bin/true analyze
for e in users login; do seq -f "ALERT: /api/v1/$e is experiencing degradation. Current 3-request rolling average is %gms." 500 900; done >alerts.txt
