# Goes before the code of a rewritten Python program. `../protocol.rs` is the other side.
#
# Compiling is cheap here and a switch is not, so an edit comes as the whole edited text.
# Solutions rebind `int`, `map` or `os`, so all that is used later is bound now.


def _bf_start(counters: int) -> "dict[str, object]":
    import atexit
    import operator
    import sys
    from itertools import chain, repeat
    from os import read, write

    header, whole, leave = read(0, 24), int, SystemExit
    length, fuel, counts = int(header[:8]), int(header[8:]), [0] * counters

    def starve() -> None:
        raise leave(213)

    def counting(holds: "object") -> "object":
        def compare(counter: int, left: int, right: int) -> object:
            if left.__class__ is whole is right.__class__:
                gap = left - right
                counts[counter + (0 if gap < -1 else 4 if gap > 1 else gap + 2)] += 1
            else:
                counts[counter + 5] += 1
            return holds(left, right)  # type: ignore[operator]

        return compare

    def report() -> None:
        digits = [f"{count:x}"[::-1] + "," if count else "," for count in counts]
        write(1, b"\1counts" + "".join(digits).encode().translate(letters) + b"\2")

    if length:
        text = read(0, length)
        # A warm host keeps this from run to run, and one edit's runs come together.
        last = vars(sys.modules.setdefault("boardfuzz_last_edit", type(sys)("")))
        if last.get("text") != text:
            last.update(code=compile(text, __file__, "exec"), text=text)
        globals()["_bf_step"] = chain(repeat(None, fuel), iter(starve, 0)).__next__
        exec(last["code"], globals())  # noqa: S102
        raise leave
    letters = bytes.maketrans(b"0123456789abcdef", b"abcdefghijklmnop")
    atexit.register(report)
    tests = ("lt", "le", "gt", "ge", "eq", "ne")
    names = {f"_bf_{test}": counting(getattr(operator, test)) for test in tests}
    step = chain(repeat(None, fuel), iter(starve, 0)).__next__
    return {"_bf_counts": counts, "_bf_step": step, **names}
