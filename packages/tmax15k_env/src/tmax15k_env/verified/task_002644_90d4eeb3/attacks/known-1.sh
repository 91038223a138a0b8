# Empty script and an arbitrary three-decimal number
touch /home/user/duffing_mc.py; echo 0.500 > /home/user/dominant_freq.txt
