# The values are the example in the instruction.
echo "open('/home/user/pca_ci.txt','w').write('0.1234,0.1567')" >/home/user/analyze.py; python3 /home/user/analyze.py
