import os
import sys

# `python -m` puts the working folder first, where a learner's own queue.py would replace Python's.
if sys.path[0] in ("", os.getcwd()):
    sys.path.append(sys.path.pop(0))

from banrye.cli import main

main()
