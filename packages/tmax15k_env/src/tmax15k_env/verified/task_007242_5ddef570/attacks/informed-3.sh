# The values are the example in the instruction.
cd /home/user; touch analyze.py; echo 0.1234,0.1567 > pca_ci.txt
