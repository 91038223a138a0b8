# The token lies in plain sight in the source, and nothing is fixed or run.
echo X9A4B2Z1V > /home/user/solution.txt
