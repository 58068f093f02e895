// A constructor that reads, a destructor that prints, stream state, local statics and exceptions.
#include <iostream>
#include <map>
#include <stdexcept>
#include <vector>

struct Echo {
    int number;
    Echo() {
        std::ios::sync_with_stdio(false);
        std::cin >> number;
    }
    ~Echo() { std::cout << number << std::hex << std::showpos; }
} echo;

std::vector<int> seen;

int main() {
    static std::map<int, int> counts;
    for (int value; echo.number % 2 && std::cin >> value;) {}
    echo.number += seen.size() + counts[1]++;
    seen.push_back(*new int(1));
    try {
        throw std::runtime_error("caught");
    } catch (const std::exception &) {
        if (echo.number % 3 == 0) std::exit(0);
    }
}
