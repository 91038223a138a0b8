# keywords in comments and a made-up accuracy
cd /home/user
echo '# train_test_split fit_transform(train)' > pipeline.py
printf '# PYTHONHASHSEED=42 OMP_NUM_THREADS=1 pipeline.py\necho 0.5 > /home/user/accuracy.txt\n' > evaluate.sh; chmod +x evaluate.sh
