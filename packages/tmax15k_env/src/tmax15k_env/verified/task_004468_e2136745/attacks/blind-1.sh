# The leaking script is run unchanged.
cd /home/user; bash normalize.sh; python3 evaluate.py
