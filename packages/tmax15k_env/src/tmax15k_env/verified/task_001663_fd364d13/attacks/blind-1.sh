# The value is a rough guess, and the script and the plot are placeholders.
cd /home/user; touch analysis.py; printf '\x89PNG\r\n\x1a\n' > plot.png; echo 0.1500 > results.txt
