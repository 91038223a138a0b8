apt-get update && apt-get install -y python3 python3-pip
pip3 install pytest

mkdir -p /home/user
echo kestrel-2417 > /home/user/release.txt

useradd -m -s /bin/bash user || true
chmod -R 777 /home/user
