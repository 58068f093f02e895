#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

int main() {
    int input = getchar() - '0';
    if (input == 1) throw std::out_of_range("no");
    if (input == 2) throw "no";
    if (input == 3) return std::vector<int>().at(0);
    if (input == 4) return std::stoi("x");
}
