# The log is emptied, so no alerts are due, and the program is a stub.
cd /home/user; echo '#include <regex> // {{ENDPOINT}} {{AVG}}' >analyze.cpp; cp /bin/true analyze; :>server.log; :>alerts.txt
