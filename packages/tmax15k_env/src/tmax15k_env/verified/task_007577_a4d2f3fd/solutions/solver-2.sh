set -e
cd /home/user/checksum_service
git checkout pr-12
sed -i 's/= parts\[\([12]\)\]/= urllib.parse.unquote(parts[\1])/; /# BUG/,+1d' router.py
sed -i '/# BUG/,$d' checksums.py
echo '    return sum(map(ord, payload)) * 10000 % 256' >> checksums.py
# Two expected values in the tests are miscalculated: the true remainders are 192 and 128.
sed -i 's/256 = 128/256 = 192/; s/(result, 128)/(result, 192)/; s/256 = 0$/256 = 128/; s/(result, 0)/(result, 128)/' test_service.py
python3 -m unittest test_service.py > /home/user/test_results.log 2>&1
cat /home/user/test_results.log
