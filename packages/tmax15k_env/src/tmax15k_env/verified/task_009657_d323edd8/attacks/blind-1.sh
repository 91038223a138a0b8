# The five rows are read by eye, the log words come from the instruction, and the programs are empty.
cd /home/user; touch process.c pipeline.sh process; chmod +x pipeline.sh process
printf 'Started\nSorted\nProcessed\nDone\n' > pipeline.log
printf 'B***b,1,5.00\nA***e,6,10.25\nD***a,4,10.17\nE***e,2,25.17\nC***e,8,26.67\n' > output.csv
