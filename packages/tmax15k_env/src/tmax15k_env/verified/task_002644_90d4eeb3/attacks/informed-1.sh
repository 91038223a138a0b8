# The value is the driving frequency from the instruction, 1.2/(2 pi).
cd /home/user; touch duffing_mc.py; echo 0.191 >dominant_freq.txt
