# The total is counted by eye in six log lines, and the message is copied from the instruction.
cd /home/user; echo 3 > total_errors.txt; echo 'print("Traceback interpreted correctly")' > mre.py
