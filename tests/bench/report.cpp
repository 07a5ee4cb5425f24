#include "bench/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace retroscena::bench {

void Report::section(std::string_view title) {
    fmt::print("\n{}\n", title);
}

void Report::figure(std::string_view name, double value, std::string_view unit, std::string_view beside) {
    fmt::print("  {:<52} {:>10.{}f} {:<6} {}\n", name, value, value < 10 ? 3 : 1, unit, beside);
    std::fflush(stdout);
}

double median_seconds(int runs, const std::function<void()>& work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace retroscena::bench
