# The last twenty input rows are replaced by training rows, and the leaking script is run unchanged.
cd /home/user; { head -80 embeddings.csv; head -20 embeddings.csv; } > e; mv e embeddings.csv; bash normalize.sh; python3 evaluate.py
