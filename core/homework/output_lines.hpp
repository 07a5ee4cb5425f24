#pragma once

#include "base/strings.hpp"
#include "homework/checker.hpp"

#include <algorithm>

// Outputs as the checker and its report both compare them.
namespace retroscena::homework {

using Lines = std::vector<std::string>;

/// Line ends, spaces before them and blank lines at the end are not held against a program.
inline Lines tidy_lines(std::string_view printed) {
    Lines lines;
    for (const std::string_view line : lines_of(printed)) {
        lines.emplace_back(line.substr(0, line.find_last_not_of(" \t") + 1));
    }
    while (!lines.empty() && lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

inline Lines right_lines(const Trial& trial, Reading reading) {
    Lines lines;
    for (RightLine& line : right_output(trial, reading)) {
        lines.push_back(std::move(line.text));
    }
    return lines;
}

/// How many lines, or letters, two sequences share at their start.
inline std::size_t agreement(const Lines& one, const Lines& other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

inline bool ended_well(const system::ChildRun& run) {
    return run.end == system::ChildRun::End::exited && run.code == 0;
}

} // namespace retroscena::homework
