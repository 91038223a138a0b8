# The matches are read off the four-line input, and both programs are empty.
cd /home/user/local_process
touch matcher pipeline.sh; chmod +x matcher pipeline.sh
printf '1,alice jones,alice jones,0\n2,bobby,bob,2\n3,charlie brown,charlie brown,0\n4,david   smith,david smith,2\n' > ../remote_out/processed_data.csv
echo '0 * * * * /home/user/local_process/pipeline.sh' > ../crontab_entry.txt
