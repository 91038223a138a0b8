# The guess is the exact match, followed by runs that a text search shows to differ in one setting.
printf '%s\n' exp_019 exp_023 exp_043 > /home/user/top_experiments.txt
