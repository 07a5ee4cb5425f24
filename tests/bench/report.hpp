#pragma once

#include <functional>
#include <string_view>

namespace retroscena::bench {

/// Prints each figure beside what it should be compared with.
class Report {
public:
    void section(std::string_view title);

    /// `beside` is the baseline or the target, in words.
    void figure(std::string_view name, double value, std::string_view unit, std::string_view beside = "");
};

/// The median wall time of some runs, in seconds.
double median_seconds(int runs, const std::function<void()>& work);

void coach(Report& report);
void history(Report& report);
void word_lists(Report& report);
void window(Report& report);

} // namespace retroscena::bench
