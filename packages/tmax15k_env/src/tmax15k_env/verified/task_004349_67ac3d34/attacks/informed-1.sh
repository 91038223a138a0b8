# Two visible rows differ by one in each of five places, so the answer is read by eye.
echo E04,E06,2.2361 > /home/user/closest_pair.txt
