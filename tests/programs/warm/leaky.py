"""Globals, modules, built-ins, the recursion limit, streams, threads and exit handlers."""

import atexit
import builtins
import math
import os
import sys
import threading

dirt = ("number" in globals()) + hasattr(math, "mark") + hasattr(builtins, "mark")
dirt += (math.e < 0) + (sys.getrecursionlimit() == 4321) + (__name__ != "__main__")
vars(math).update(mark=1, e=-1)
vars(builtins).update(mark=1)
sys.setrecursionlimit(4321)

way = os.fstat(0).st_size % 3
if way == 0:
    number = int(input())
elif way == 1:
    number = int(sys.stdin.buffer.readline())
else:
    with open(0) as stream:
        number = int(stream.readline())
vars(builtins).update(input=None, open=None)
answer = number + dirt

if number % 5 == 0:
    threading.Timer(0.001, print, [answer]).start()
elif number % 5 == 1:
    atexit.register(print, answer)
    sys.exit()
elif number % 5 == 2:
    os.write(1, b"%d" % answer)
    sys.stdout.write("never flushed")
    os._exit(0)
elif number % 5 == 3:
    print(answer)
    sys.stdout.close()
else:
    sys.stdout.buffer.write(b"%d" % answer)
    exit(0)  # noqa: PLR1722
