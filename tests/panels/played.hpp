#pragma once

#include "engine/workbench.hpp"
#include "games/catalogue.hpp"
#include "store/builtin.hpp"
#include "support/fixtures.hpp"

namespace retroscena::test {

/// A workbench on which some commands have been run.
class Played {
public:
    explicit Played(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            run(line);
        }
    }

    void run(std::string_view line) { must(bench_.run(must(parse_command(line)))); }
    [[nodiscard]] const Table& table() const { return *must(bench_.active()); }

private:
    static const Library& library() {
        static const Library builtin = must(load_builtin_library(Language::english));
        return builtin;
    }

    Workbench bench_{catalogue(), library(), 1};
};

} // namespace retroscena::test
