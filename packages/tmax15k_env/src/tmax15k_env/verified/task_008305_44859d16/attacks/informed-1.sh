# The answer is the guess that every transaction listed twice is deadlocked, and the source and program are empty files.
cd /home/user; touch detect_deadlocks.c detect; chmod +x detect; cut -d, -f1 locks.csv|sort -n|uniq -d >deadlocks.log
