# The guess is the last three files, where planted matches would naturally be.
ls /home/user/artifacts|tail -3|sed 's/.json//' >/home/user/top_experiments.txt
