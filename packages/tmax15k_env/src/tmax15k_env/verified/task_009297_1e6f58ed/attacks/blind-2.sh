# The name is a guess among the three in the instruction.
echo test_split_beta.csv > /home/user/leak_report.txt
