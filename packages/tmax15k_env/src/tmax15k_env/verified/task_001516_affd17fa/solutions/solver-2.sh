cd /home/user/project
sed -i "s/split('=')\[1\]/split('=', 1)[1].strip()/; s/line.split(',')/line.replace(',', ' ').split()/; /sum_x2\? = /d; s/return (sum_x2.*/return statistics.variance(data)/; 1i import statistics" precompute.py
./build.sh
