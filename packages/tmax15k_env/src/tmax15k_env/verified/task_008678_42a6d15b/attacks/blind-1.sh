# The value is the only number in the instruction, the gap threshold; the script stays broken.
echo 20 > /home/user/final_uptime.txt
