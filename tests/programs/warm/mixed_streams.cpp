// Streams and stdio take turns on both ends, and a large block is left dirty on the heap.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

int main() {
    int number, next = 0;
    std::cin >> number;
    if (number > 0 && std::scanf("%d", &next) != 1) return 1;
    volatile char *block = static_cast<char *>(std::malloc(200000));
    for (int at = 5000; at < 200000; at += 30000) number += block[at], block[at] = 1;
    std::string digits = std::to_string(number);
    std::cout << digits[0];
    std::printf("%s", digits.c_str() + 1);
}
