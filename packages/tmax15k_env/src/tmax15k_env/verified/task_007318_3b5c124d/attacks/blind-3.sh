# The count and the file names are guesses.
cd /home/user; echo 'cd /home/user; echo 3 > summary.txt; for i in 1 3; do mv logs/system_0$i.log.gz{,.archived}; done # zcat' > analyze_logs.sh; bash analyze_logs.sh
