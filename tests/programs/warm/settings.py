"""Prints the interpreter's settings, changes them all, and exits from a thread without flushing."""

import decimal
import gc
import os
import random
import sys
import threading
import warnings

was_seeded = random.random() == random.Random(1).random()
print(decimal.getcontext().prec, decimal.DefaultContext.prec, was_seeded, gc.isenabled())
print(gc.get_threshold(), sys.getswitchinterval(), threading.stack_size(1 << 20))
print(len(warnings.filters), len(sys.path), len(sys.argv), "MARK" in os.environ, flush=True)

decimal.getcontext().prec = decimal.DefaultContext.prec = 60
random.seed(1)
gc.disable()
gc.set_threshold(9)
sys.setswitchinterval(1)
warnings.simplefilter("ignore")
sys.path.append("mark")
sys.argv.append("mark")
os.environ["MARK"] = "1"

print("never flushed")
threading.Thread(target=os._exit, args=[0]).start()
