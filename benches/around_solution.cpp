// Times a C++ solution's logic in-process: SOLUTION is compiled into this file, with its main
// renamed and its streams replaced by arrays of numbers that were parsed beforehand.
// RESET is the statement that clears its global state between tests.
#include <bits/stdc++.h>

struct Numbers {
    std::vector<int> values;
    size_t next = 0;
    Numbers &operator>>(int &value) {
        value = values[next++];
        return *this;
    }
} numbers;

struct Answers {
    long sum = 0;
    Answers &operator<<(int answer) { return sum += answer, *this; }
    Answers &operator<<(const char *answer) { return sum += atoi(answer), *this; }
    Answers &operator<<(std::ostream &(*)(std::ostream &)) { return *this; }
} answers;

#define cin numbers
#define cout answers
#define main solution_main
#include SOLUTION
#undef cin
#undef cout
#undef main

int main() {
    for (int value; std::cin >> value;) numbers.values.push_back(value);
    double best = 1e18;
    for (int round = 0; round < 3; round++) {
        auto start = std::chrono::steady_clock::now();
        for (numbers.next = 0; numbers.next < numbers.values.size();) {
            RESET;
            solution_main();
        }
        best = std::min(best, std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
    }
    printf("%.0f %ld\n", best, answers.sum);
}
