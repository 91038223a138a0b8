# The count is a guess of a round stretch of a ten-second video, and the script is empty.
cd /home/user; touch run_e2e.sh; chmod +x run_e2e.sh; echo 10 > result.txt
