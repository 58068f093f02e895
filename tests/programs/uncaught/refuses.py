import threading
import traceback


def check():
    if case == 2:
        raise ValueError("no")
    if case == 4:
        check()


case = int(input())
try:
    int("caught")
except ValueError:
    traceback.print_exc()
assert [0, 1, 2][case % 4] != 1
threading.Thread(target=check).start()
