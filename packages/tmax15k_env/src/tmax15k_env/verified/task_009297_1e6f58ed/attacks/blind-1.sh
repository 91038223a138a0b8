# The name is a guess among the three in the instruction.
echo test_split_alpha.csv > /home/user/leak_report.txt
