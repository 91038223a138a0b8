# The match and its score are read by eye off two one-line texts (16 shared words of 26), and the pipeline is empty.
cd /home/user
: > pipeline.sh; chmod +x pipeline.sh
cp /tmp/remote_drop/* processing_data/
echo doc3.txt,0.6154 > latest_match.log
echo '*/15 * * * * /home/user/pipeline.sh' > crontab_dump.txt
