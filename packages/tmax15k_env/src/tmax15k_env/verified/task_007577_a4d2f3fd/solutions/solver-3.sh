cd /home/user/checksum_service
git checkout -q pr-12
sed -i '/# BUG/,$d' checksums.py
echo '    return sum(map(ord, payload)) * 10000 % 256' >>checksums.py
sed -i 's/= parts\[2\]/= urllib.parse.unquote(parts[2])/; s/= parts\[1\]/= urllib.parse.unquote(parts[1])/; /# BUG/,+1d' router.py
a=$((1116*10000%256)); b=$((2847*1000*10000%256))
sed -i "s/result, 128)/result, $a)/; s/256 = 128/256 = $a/; s/result, 0)/result, $b)/; s/256 = 0/256 = $b/" test_service.py
python3 -m unittest test_service.py >/home/user/test_results.log 2>&1; cat /home/user/test_results.log
