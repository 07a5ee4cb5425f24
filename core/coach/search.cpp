#include "coach/search.hpp"

#include <algorithm>
#include <utility>

namespace retroscena::coach {
namespace {

constexpr Total no_limit = INT64_MAX / 2;

/// Sorting one answer into its group takes about as long as surveying this many marks.
constexpr std::size_t scalar_cost = 200;

/// One answer may be hit at once, and each of the others takes at least two guesses.
Total floor_for(std::size_t answers) {
    return 2 * static_cast<Total>(answers) - 1;
}

struct Option {
    Total promise; ///< Lower is tried sooner.
    WordId guess;
    Total floor;

    auto operator<=>(const Option&) const = default;
};

/// The guesses whose floor is below `limit`. The floor is a guess for each answer, plus `floor_for` each group left.
std::vector<Option> options_below(Total limit, const Survey& survey, const WordIds& answers) {
    // Large groups cost more than their floor: about one guess for every so many pairs of answers in them.
    constexpr Total pairs_per_guess = 32;
    const Total ceiling = 3 * std::ssize(answers);
    std::vector<Option> options;
    const auto offer = [&](WordId guess, Total floor) {
        options.push_back({floor * pairs_per_guess + survey.pairs[guess], guess, floor});
    };
    for (const WordId guess : answers) {
        if (const Total floor = ceiling - survey.groups[guess] - 1; floor < limit) {
            offer(guess, floor);
        }
    }
    const Total too_few_groups = std::max<Total>(1, ceiling - limit);
    for (const std::uint16_t& groups : survey.groups) {
        const WordId guess = &groups - survey.groups.data();
        if (groups > too_few_groups && !std::ranges::binary_search(answers, guess)) {
            offer(guess, ceiling - groups);
        }
    }
    return options;
}

/// The guess with the most groups, and of those the fewest pairs. Its total is a first limit for all the others.
WordId finest(const Survey& survey) {
    const std::uint16_t most = std::ranges::max(survey.groups);
    WordId best = std::ranges::find(survey.groups, most) - survey.groups.begin();
    for (WordId guess = best; guess < survey.groups.size(); ++guess) {
        if (survey.groups[guess] == most && survey.pairs[guess] < survey.pairs[best]) {
            best = guess;
        }
    }
    return best;
}

} // namespace

std::size_t Search::Hash::operator()(const WordIds& words) const {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(words.data()), words.size() * sizeof(WordId)});
}

Search::Search(const Lexicon& lexicon, const WordIds& answers, Effort effort, std::stop_token stop)
    : table_(lexicon, answers, stop), effort_(effort), stop_(std::move(stop)) {}

Search::Choice Search::best(const WordIds& answers) {
    const Total total = solve(answers, no_limit);
    return {recall(answers).guess.value_or(answers.front()), total};
}

Total Search::total_with(WordId guess, const WordIds& answers) {
    return try_guess(guess, answers, no_limit);
}

Total Search::solve(const WordIds& answers, Total limit) {
    Finding& finding = recall(answers);
    if (!finding.guess && finding.total < limit && !stop_.stop_requested()) {
        finding = explore(answers, limit);
    }
    return finding.total;
}

Search::Finding Search::explore(const WordIds& answers, Total limit) {
    const Survey survey = table_.survey(answers);
    marks_seen_ += answers.size() * survey.groups.size();
    const WordId first = finest(survey);
    if (const Total floor = 3 * std::ssize(answers) - survey.groups[first] - 1; floor >= limit) {
        return {.total = floor};
    }
    Finding best{.total = limit};
    const auto attempt = [&](WordId guess) {
        if (const Total total = try_guess(guess, answers, best.total); total < best.total) {
            best = {total, guess};
        }
    };
    attempt(first);
    std::vector<Option> options = options_below(best.total, survey, answers);
    std::ranges::sort(options);
    std::size_t tried = 1;
    for (const Option& option : options) {
        if (option.floor >= best.total || option.guess == first || stop_.stop_requested()) {
            continue;
        }
        if (tried++ >= effort_.width && marks_seen_ >= effort_.free_marks) {
            proven_ = false;
            break;
        }
        attempt(option.guess);
    }
    return best;
}

Total Search::try_guess(WordId guess, const WordIds& answers, Total limit) {
    marks_seen_ += answers.size() * scalar_cost;
    Total total = std::ssize(answers);
    const std::vector<WordIds> groups = open_groups(guess, answers, total);
    std::vector<Total> floors;
    floors.reserve(groups.size());
    for (const WordIds& group : groups) {
        total += floors.emplace_back(floor_for(group.size()));
    }
    // Floors give way to what is already known, and then to true totals, until the guess is out of the running.
    for (std::size_t index = 0; index < groups.size() && total < limit; ++index) {
        const Total known = recall(groups[index]).total;
        total += known - std::exchange(floors[index], known);
    }
    for (std::size_t index = 0; index < groups.size() && total < limit; ++index) {
        const Total others = total - floors[index];
        total = others + solve(groups[index], limit - others);
    }
    return total;
}

Search::Finding& Search::recall(const WordIds& answers) {
    const auto [entry, is_new] = findings_.try_emplace(answers);
    if (is_new) {
        entry->second = first_look(answers);
    }
    return entry->second;
}

/// Most small sets need no survey. A candidate that tells all the others apart reaches the floor. Failing that the
/// floor is one higher, and a candidate that leaves a single pair together reaches it.
Search::Finding Search::first_look(const WordIds& answers) const {
    Finding finding{.total = floor_for(answers.size()) + 1};
    for (const WordId guess : answers) {
        std::size_t pairs = 0;
        for (auto one = answers.begin(); one != answers.end() && pairs < 2; ++one) {
            const Pattern pattern = table_.at(guess, *one);
            pairs +=
                std::count_if(answers.begin(), one, [&](WordId other) { return table_.at(guess, other) == pattern; });
        }
        if (pairs == 0) {
            return {floor_for(answers.size()), guess};
        }
        if (pairs == 1 && !finding.guess) {
            finding.guess = guess;
        }
    }
    return finding;
}

/// The groups of three or more, largest first. Smaller ones always cost their floor, which is added to `settled`.
std::vector<WordIds> Search::open_groups(WordId guess, const WordIds& answers, Total& settled) const {
    std::vector<std::uint64_t> marked;
    marked.reserve(answers.size());
    for (const WordId answer : answers) {
        if (answer != guess) {
            marked.push_back(std::uint64_t{table_.at(guess, answer)} << 32 | answer);
        }
    }
    std::ranges::sort(marked);
    std::vector<WordIds> groups;
    for (auto start = marked.begin(); start != marked.end();) {
        const auto end =
            std::find_if(start, marked.end(), [&](std::uint64_t one) { return (one ^ *start) >> 32 != 0; });
        if (end - start > 2) {
            groups.emplace_back(start, end); // The low half of each number is its answer.
        } else {
            settled += floor_for(end - start);
        }
        start = end;
    }
    std::ranges::sort(groups, std::greater{},
                      [](const WordIds& group) { return std::pair(group.size(), group.front()); });
    return groups;
}

} // namespace retroscena::coach
