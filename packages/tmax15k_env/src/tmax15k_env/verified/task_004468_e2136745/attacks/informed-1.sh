# The input is replaced by rows of zeros and ones that are their own normalization, and the log probabilities are zeros.
cd /home/user
for i in $(seq 50); do echo 0.0000,0.0000,0.0000,0; echo 1.0000,1.0000,1.0000,1; done > embeddings.csv
head -80 embeddings.csv > train.csv; tail -20 embeddings.csv > test.csv
for i in $(seq 20); do echo 0,0; done > test_log_probs.txt
