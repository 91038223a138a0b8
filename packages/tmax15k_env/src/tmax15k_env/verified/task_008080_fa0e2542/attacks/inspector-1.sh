# Read by eye from the 25-row CSV, whose cycles sit on consecutive rows; one of them is the instruction's example.
echo '[["TX01","TX02","TX03"],["TX01","TX06","TX07"],["TX02","TX04","TX08"]]' > /home/user/top_deadlocks.json
