# The pipeline is emptied, so the log is empty.
cd /home/user; echo {} >pipeline.json; touch analyze.py ws_received.log
