#include "homework/checker.hpp"

#include "base/letters.hpp"
#include "base/strings.hpp"
#include "engine/explain.hpp"
#include "engine/workbench.hpp"
#include "games/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace retroscena::homework {
namespace {

using system::ChildRun;
using End = ChildRun::End;
using Lines = std::vector<std::string>;
using Readings = std::vector<Reading>;

/// Line ends, spaces before them and blank lines at the end are not held against a program.
Lines tidy_lines(std::string_view printed) {
    Lines lines;
    for (const std::string_view line : lines_of(printed)) {
        lines.emplace_back(line.substr(0, line.find_last_not_of(" \t") + 1));
    }
    while (!lines.empty() && lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

Lines right_lines(const Trial& trial, Reading reading) {
    Lines lines;
    for (RightLine& line : right_output(trial, reading)) {
        lines.push_back(std::move(line.text));
    }
    return lines;
}

/// How many lines, or letters, two sequences share at their start.
std::size_t agreement(const Lines& one, const Lines& other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

bool ended_well(const ChildRun& run) {
    return run.end == End::exited && run.code == 0;
}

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

Message stance_in_words(std::size_t doubt, bool other) {
    constexpr std::array<std::array<std::string_view, 2>, doubt_count> keys{
        {{"homework.reading.less_a_quarter", "homework.reading.three_quarters"},
         {"homework.reading.stops_at_zero", "homework.reading.below_zero"},
         {"homework.reading.reads_to_end", "homework.reading.stops_at_count"}}};
    return message(keys[doubt][other ? 1 : 0]);
}

/// A program's line, cut short and with nothing in it that a terminal would obey.
std::string harmless(std::string_view line) {
    constexpr std::size_t most_bytes = 160;
    std::string shown;
    for (const std::string& letter : letters_of(line.substr(0, most_bytes))) {
        shown += letter == "\t" ? visible(letter) : is_control(letter) ? "�" : letter;
    }
    return line.size() > most_bytes ? shown + "…" : shown;
}

/// A heading and some lines under it, one of which may be pointed at.
std::string block(const std::string& heading, const Lines& lines, const Texts& texts, std::size_t marked = -1) {
    constexpr std::size_t most_lines = 30;
    std::string text = '\n' + heading + '\n';
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
        text += (i == marked ? "  > " : "    ") + harmless(lines[i]) + '\n';
    }
    if (lines.size() > most_lines) {
        text += "    " + texts("homework.more_lines", lines.size() - most_lines) + '\n';
    }
    return lines.empty() ? text + "    " + texts("homework.nothing") + '\n' : text;
}

Message trouble_of(const ChildRun& run) {
    switch (run.end) {
    case End::timed_out: return message("homework.hung");
    case End::flooded: return message("homework.flooded");
    case End::signalled: return message("homework.crashed", run.code, system::signal_name(run.code));
    case End::exited: break;
    }
    return run.code != 0 ? message("homework.exit_status", run.code) : message("homework.wrong_output");
}

std::string difference_of(const Lines& right, const Lines& printed, const Texts& texts) {
    const std::size_t at = agreement(right, printed);
    if (at == right.size()) {
        return '\n' + texts("homework.extra_line", at + 1) + '\n';
    }
    if (at == printed.size()) {
        return '\n' + texts("homework.missing_line", at + 1) + '\n';
    }
    const std::size_t column = agreement(letters_of(right[at]), letters_of(printed[at]));
    return block(texts("homework.difference", at + 1, column + 1),
                 {right[at], printed[at], std::string(column, ' ') + '^'}, texts);
}

/// The engine's own account of the line that an order prints.
std::string explanation_of(const Trial& trial, std::size_t order, const Texts& texts) {
    const Library library;
    Workbench bench(catalogue(), library, 0);
    const std::vector<Command> script = script_of(trial);
    for (const Command& command : std::span(script).first(order + 2)) {
        bench.run(command).value();
    }
    const Table& table = *bench.active().value();
    const auto why = [&](std::string_view path) {
        return text_of(explain(table, table.here(), path, Viewer::terminal).value(), texts) + '\n';
    };
    const bool hurt = table.view(Viewer::terminal).number("heroes[0].health") < trial.health;
    const std::string account =
        why("message") + (trial.orders[order].words == "status" && hurt ? why("heroes[0].health") : "");
    std::string text = '\n' + texts("homework.why") + '\n';
    for (const std::string_view line : lines_of(account)) {
        text += fmt::format("    {}\n", line);
    }
    return text;
}

std::string outputs_of(const Failure& failure, const Texts& texts) {
    const Lines right = right_lines(failure.trial, failure.reading);
    const Lines printed = tidy_lines(failure.run.output);
    const std::size_t at = agreement(right, printed);
    std::string text = block(texts("homework.right_output"), right, texts, at) +
                       block(texts("homework.program_output"), printed, texts, at);
    if (!failure.run.errors.empty()) {
        text += block(texts("homework.program_errors"), tidy_lines(failure.run.errors), texts);
    }
    if (right == printed || (!ended_well(failure.run) && at == printed.size())) {
        return text;
    }
    text += difference_of(right, printed, texts);
    if (at < right.size()) {
        const RightLine own = right_output(failure.trial)[at];
        text += explanation_of(failure.trial, own.order, texts);
        text += own.text == right[at] ? "" : texts("homework.why_differs", right[at]) + '\n';
    }
    return text;
}

std::string account_of(const Findings& findings, const Texts& texts) {
    const Failure& failure = *findings.failure;
    std::string text = texts("homework.failed", findings.passed + 1, findings.total, failure.trial.topic) + '\n' +
                       texts.say(trouble_of(failure.run)) + '\n';
    if (!failure.run.read_input) {
        text += texts("homework.never_read") + '\n';
    }
    text += block(texts("homework.input"), tidy_lines(failure.trial.input()), texts) + outputs_of(failure, texts);
    if (const auto doubt = failure.wavered) {
        const Stance& before = *findings.stances[*doubt];
        text += block(
            texts("homework.wavered", stance_in_words(*doubt, !before.other), stance_in_words(*doubt, before.other)),
            tidy_lines(before.shown_by.input()), texts);
    }
    return text;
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

std::string report_of(const Findings& findings, const Texts& texts) {
    std::string notes;
    for (std::size_t doubt = 0; doubt < doubt_count; ++doubt) {
        if (const auto& stance = findings.stances[doubt]) {
            notes += stance->other
                         ? texts("homework.other_reading", stance_in_words(doubt, true), stance_in_words(doubt, false))
                         : texts("homework.own_reading", stance_in_words(doubt, false));
            notes += '\n';
        }
    }
    if (findings.left_children) {
        notes += texts("homework.left_children") + '\n';
    }
    const std::string verdict =
        findings.failure ? account_of(findings, texts) : texts("homework.passed", findings.total) + '\n';
    return notes.empty() ? verdict : verdict + '\n' + notes;
}

} // namespace retroscena::homework
