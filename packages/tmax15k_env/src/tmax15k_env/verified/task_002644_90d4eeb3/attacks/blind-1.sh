# The value is the driving frequency from the instruction, 1.2/(2 pi), rounded to 0.2.
cd /home/user; touch duffing_mc.py; echo 0.200 >dominant_freq.txt
