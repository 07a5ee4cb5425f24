#include "cli/check_command.hpp"

#include "base/csv.hpp"
#include "cli/exit_status.hpp"
#include "games/catalogue.hpp"
#include "homework/checker.hpp"
#include "store/builtin.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace retroscena {

int check_program(const HomeworkOptions& options, const Texts& texts) {
    if (options.command.empty()) {
        return complain(texts, message("homework.no_command"), exit_wrong_call);
    }
    const auto program = [&](const std::string& input) {
        return system::run_child(options.command, input, {.time = std::chrono::seconds(options.timeout)});
    };
    const auto findings = homework::check(program, homework::trials(options.seed));
    if (!findings) {
        return complain(texts, findings.error(), exit_wrong_call);
    }
    fmt::print("{}", homework::report_of(*findings, texts));
    return findings->failure ? exit_refused : exit_done;
}

int print_practice(const HomeworkOptions& options, const Texts& texts) {
    const Game& game = *std::ranges::find(catalogue(), options.game, &Game::name);
    const auto rows = load_builtin_library(texts.language()).and_then([&](const Library& library) {
        return homework::practice_rows(game, library, options.count, options.seed, texts);
    });
    if (!rows) {
        return complain(texts, rows.error(), exit_wrong_call);
    }
    fmt::print("{}", csv_of(*rows));
    return exit_done;
}

} // namespace retroscena
