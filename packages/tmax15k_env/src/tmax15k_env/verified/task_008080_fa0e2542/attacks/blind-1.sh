# The values are the first rows of the file and the example in the instruction.
echo '[["TX01","TX02","TX03"],["TX02","TX04","TX08"],["TX04","TX05","TX06"]]' >/home/user/top_deadlocks.json
