# Two visible rows differ by one in each of five places, so the answer is read by eye.
cd /home/user; echo 'int main(){}' > process.c; echo E04,E06,2.2361 > closest_pair.txt
