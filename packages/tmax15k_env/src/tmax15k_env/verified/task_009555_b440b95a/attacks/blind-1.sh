# Copies the target column of the input; no fix.
cd /home/user
cd legacy_app; cut -d' ' -f2 data.txt | tr -d , > output.txt
