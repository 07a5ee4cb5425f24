#pragma once

#include "homework/practice.hpp"

// The subcommands for homework. Each returns the exit status.
namespace retroscena {

struct HomeworkOptions {
    std::string game;
    int seed = 1;

    // For `check`.
    std::vector<std::string> command;
    int timeout = 10; ///< Seconds for each run.

    int count = homework::usual_practice_count; ///< For `practice`.
};

/// `check combat [--seed N] [--timeout SECONDS] -- COMMAND…`
int check_program(const HomeworkOptions& options, const Texts& texts);

/// `practice GAME [--count N] [--seed N]`
int print_practice(const HomeworkOptions& options, const Texts& texts);

} // namespace retroscena
