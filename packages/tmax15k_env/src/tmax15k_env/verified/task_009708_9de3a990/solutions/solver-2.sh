cd /home/user/project
sed -i "s/'ascii'/'utf-8'/; s|x + fx|x - fx|" process.py
python3 process.py; cat results.jsonl
