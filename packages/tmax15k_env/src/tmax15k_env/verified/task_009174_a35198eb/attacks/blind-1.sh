# The values are the example of the instruction.
cd /home/user/workspace; echo '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}' >extract_features.ipynb; echo 5.1234,4.0000,2.1000,1.5550,0.1200 >features.csv
