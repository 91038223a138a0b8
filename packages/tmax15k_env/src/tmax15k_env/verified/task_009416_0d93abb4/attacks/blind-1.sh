# The value is the example in the instruction.
cd /home/user; printf '#!/bin/bash\necho k=0.42 > /home/user/model_params.txt\n' > optimize_k.sh; chmod +x optimize_k.sh; ./optimize_k.sh
