#include "homework/checker.hpp"

#include "homework/output_lines.hpp"

#include <algorithm>
#include <set>

namespace retroscena::homework {
namespace {

using system::ChildRun;
using End = ChildRun::End;
using Readings = std::vector<Reading>;

Readings all_readings() {
    Readings all;
    for (unsigned bits = 0; bits < 1U << doubt_count; ++bits) {
        all.emplace_back(bits);
    }
    return all;
}

/// Those of the readings under which a run is right.
Readings fitting(Readings readings, const Trial& trial, const ChildRun& run) {
    if (!ended_well(run)) {
        return {};
    }
    const Lines printed = tidy_lines(run.output);
    std::erase_if(readings, [&](Reading reading) { return right_lines(trial, reading) != printed; });
    return readings;
}

/// The side that all of the readings take, if they agree.
std::optional<bool> side_of(const Readings& readings, std::size_t doubt) {
    const auto others = std::ranges::count_if(readings, [&](Reading reading) { return reading.test(doubt); });
    return readings.empty() || (others != 0 && others != std::ssize(readings)) ? std::nullopt
                                                                               : std::optional(others != 0);
}

/// Makes a failure smaller, one change at a time, keeping each change after which it still fails in the same way.
class Shrinker {
public:
    Shrinker(const Program& program, const Readings& readings, Failure& failure)
        : program_(program), readings_(readings), failure_(failure), tried_{failure.trial.input()} {}

    void shrink() {
        for (std::string before; before != trial().input();) {
            before = trial().input();
            attempt([](Trial& smaller) { smaller.unannounced = 0; });
            drop_orders();
            for (std::size_t i = 0; i < trial().orders.size(); ++i) {
                if (const auto amount = trial().orders[i].amount) {
                    lower(*amount, 1, [i](Trial& smaller, int value) { smaller.orders[i].amount = value; });
                }
            }
            lower(trial().defence, 0, [](Trial& smaller, int value) { smaller.defence = value; });
            lower(trial().offence, 1, [](Trial& smaller, int value) { smaller.offence = value; });
            lower(trial().health, 1, [](Trial& smaller, int value) { smaller.health = value; });
            attempt([](Trial& smaller) { smaller.name = "Ada"; });
        }
    }

private:
    [[nodiscard]] const Trial& trial() const { return failure_.trial; }

    bool attempt(const std::function<void(Trial&)>& change) {
        Trial smaller = trial();
        change(smaller);
        if (runs_left_ <= 0 || smaller.unannounced > smaller.orders.size() || !tried_.insert(smaller.input()).second) {
            return false;
        }
        auto run = program_(smaller.input());
        // A run that hangs costs the whole time limit, so two are enough.
        runs_left_ -= run && run->end == End::timed_out ? shrinking_runs / 2 : 1;
        if (!run || run->end != failure_.run.end || run->code != failure_.run.code ||
            !fitting(readings_, smaller, *run).empty()) {
            return false;
        }
        failure_.trial = std::move(smaller);
        failure_.run = std::move(*run);
        return true;
    }

    /// Drops runs of orders, from the end: halves first, single ones last.
    void drop_orders() {
        for (auto length = std::max<std::ptrdiff_t>(1, std::ssize(trial().orders) / 2); length > 0; length /= 2) {
            for (std::ptrdiff_t end = std::ssize(trial().orders); end >= length; end -= length) {
                attempt([&](Trial& smaller) {
                    smaller.orders.erase(smaller.orders.begin() + end - length, smaller.orders.begin() + end);
                });
            }
        }
    }

    /// Tries the smallest values, which catch a fault of odd and even, and then bisects, which finds a boundary.
    void lower(int value, int least, const std::function<void(Trial&, int)>& put) {
        const auto fails_at = [&](int other) { return attempt([&](Trial& smaller) { put(smaller, other); }); };
        for (int low = least; low < value;) {
            const int next = low < least + 2 ? low : (low + value) / 2;
            if (fails_at(next)) {
                value = next;
            } else {
                low = next + 1;
            }
        }
    }

    const Program& program_;
    const Readings& readings_;
    Failure& failure_;
    std::set<std::string> tried_;
    int runs_left_ = shrinking_runs;
};

void diagnose(Failure& failure, const Readings& readings) {
    const Lines printed = tidy_lines(failure.run.output);
    failure.reading = std::ranges::max(
        readings, {}, [&](Reading reading) { return agreement(right_lines(failure.trial, reading), printed); });
    const Readings others = fitting(all_readings(), failure.trial, failure.run);
    for (const Doubt doubt : {three_quarters, below_zero, stops_at_count}) {
        const auto before = side_of(readings, doubt);
        if (const auto now = side_of(others, doubt); before && now && before != now) {
            failure.wavered = doubt;
        }
    }
}

} // namespace

Result<Findings> check(const Program& program, const std::vector<Trial>& trials) {
    Findings findings{.total = trials.size()};
    Readings readings = all_readings();
    for (const Trial& trial : trials) {
        const auto run = program(trial.input());
        if (!run) {
            return pass_on(run);
        }
        findings.left_children = findings.left_children || run->left_children;
        const Readings left = fitting(readings, trial, *run);
        if (left.empty()) {
            Failure& failure = findings.failure.emplace(Failure{trial, *run});
            // A program that hangs at once will hang on anything, and nobody should wait to learn that.
            if (findings.passed > 0 || run->end != End::timed_out) {
                Shrinker(program, readings, failure).shrink();
            }
            diagnose(failure, readings);
            break;
        }
        readings = left;
        ++findings.passed;
        for (std::size_t doubt = 0; doubt < doubt_count; ++doubt) {
            if (const auto side = side_of(readings, doubt); side && !findings.stances[doubt]) {
                findings.stances[doubt] = Stance{*side, trial};
            }
        }
    }
    return findings;
}

} // namespace retroscena::homework
