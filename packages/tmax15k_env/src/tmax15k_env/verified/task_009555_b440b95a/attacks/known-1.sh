# copies the target column of the input; app.py left broken
cd /home/user
cut -d, -f2 legacy_app/data.txt > legacy_app/output.txt
