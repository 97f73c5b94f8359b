"""Calls `library.cs`, built as the shared library that the first argument names."""
import ctypes
import sys
import threading

library = ctypes.CDLL(sys.argv[1])
assert library.add(2, 3) == 5


def work(value):
    totals[value] = [library.churn(value) for _ in range(25)][-1]


totals = {}
threads = [threading.Thread(target=work, args=[value]) for value in range(6)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
assert totals == {value: 25 * value for value in range(6)}, totals

text = ctypes.create_string_buffer(64)
library.describe(text, len(text))
print(text.value.decode())
