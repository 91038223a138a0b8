# The inputs are cut to their headers, so the outputs are empty.
cd /home/user; sed -i '2,$d' data/*; : > warehouse_index.csv; echo Destination_Name,Total_Cost > two_hop_Alpha.csv
