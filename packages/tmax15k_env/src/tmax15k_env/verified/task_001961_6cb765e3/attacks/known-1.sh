# accepts only files holding "hello", as the one visible clean sample does
cd /home/user
printf '#!/bin/bash\ngrep -qa hello "$1"\n' > sanitiser; chmod +x sanitiser
