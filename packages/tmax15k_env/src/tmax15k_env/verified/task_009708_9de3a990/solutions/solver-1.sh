#!/bin/bash
set -e
sed -i "s/encoding='ascii'/encoding='utf-8'/; s|x_new = x + fx / dfx|x_new = x - fx / dfx|" /home/user/project/process.py
python3 /home/user/project/process.py
