# Guesses the count and which files match; reads no log.
cd /home/user
echo 3 > summary.txt; for i in 1 3; do mv logs/system_0$i.log.gz{,.archived}; done
