# The inputs are cut down to their headers, and the outputs are empty.
cd /home/user; sed -i '2,$d' data/*; : >warehouse_index.csv; echo Destination_Name,Total_Cost >two_hop_Alpha.csv
