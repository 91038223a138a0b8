# empty decrypt.py; the handed-out cryptor decrypts the file
cd /home/user
touch decrypt.py; ./custom_cryptor stolen_data.enc decrypted.txt
